import { unchecked } from "../../core/figures/engine-calls.js";
import { call, clampedLerp, commonCalls, mover } from "./calls.js";
import { cpp } from "./cpp.js";
import type { Engine } from "./engine.js";

const clock = (index: number) => ({ index, unit: "s" }) as const;

export const unreal: Engine = {
  ...cpp,
  name: "unreal",
  signs: ["FMath", "UPROPERTY", "GENERATED_BODY", "FVector", "FRotator", "Super", "CoreMinimal"],
  habit: /\bF(Math|Vector|Quat|Rotator)\b|InterpTo|UPROPERTY|Super::|::(Tick|TickComponent)\(/,
  usualClock: { text: "DeltaTime", unit: "s" },
  callbacks: [
    {
      names: [
        "Tick",
        "TickActor",
        "TickComponent",
        "PlayerTick",
        "NativeUpdateAnimation",
        "NativeThreadSafeUpdateAnimation",
      ],
      pace: "frame",
      clock: clock(0),
    },
    { names: ["NativeTick", "UpdateViewTarget"], pace: "frame", clock: clock(1) },
    { names: ["AsyncPhysicsTickActor"], pace: "fixed", clock: clock(0) },
    { names: ["BeginPlay", "OnConstruction", "NativeConstruct"], pace: "once" },
  ],
  registrations: [
    { call: /\.BindAxis$/, pace: "frame" },
    { call: /\.SetTimer$/, pace: "fixed" },
    { call: /\.AddDynamic$/, pace: "once" },
  ],
  loopWords: [],
  clocks: [[/\b(Get(World)?DeltaSeconds\(\)|DeltaTimeSeconds|FApp\.GetDeltaTime\(\))$/, "s"]],
  timestamps: [[/\bGet(Real)?TimeSeconds\(\)$/, "s"]],
  // Actors and components are the classes that are sure to have a world.
  clockFor: ({ bases, isStatic }) =>
    !isStatic && bases.some((base) => /^A[A-Z]|Component$/.test(base))
      ? { text: "GetWorld()->GetDeltaSeconds()", unit: "s" }
      : undefined,
  calls: [
    // A speed of 0 or less arrives at once. The snap within 1e-4 of the target is left out.
    call(
      /\b([FVRQC]|Vector2D)InterpTo$/,
      4,
      (a, b, dt, speed) => (speed > 0 ? clampedLerp(a, b, dt * speed) : b),
      { effect: "speed" },
    ),
    call(/\b([FVRQ]|Vector2D)InterpConstantTo$/, 4, (a, b, dt, speed) =>
      unchecked.moveToward(a, b, dt * speed),
    ),
    ...mover(/\bAddActor(Local|World)Offset$/, "actorLocation", [1]),
    ...mover(/\bAddActor(Local|World)Rotation$/, "actorRotation", [1]),
    ...mover(/\.Add(Local|World|Relative)(Offset|Location)$/, "relativeLocation", [1]),
    ...mover(/\.Add(Local|World|Relative)Rotation$/, "relativeRotation", [1]),
    ...commonCalls,
  ],
  synonyms: {
    GetComponentLocation: "GetWorldLocation",
    GetComponentRotation: "GetWorldRotation",
    GetComponentQuat: "GetWorldRotation",
    GetActorQuat: "GetActorRotation",
    GetUnscaledCapsuleHalfHeight: "GetCapsuleHalfHeight",
  },
  throttle: /TickInterval ?[=(] ?0?\.0*[1-9]/,
  occasion: /WasInputKeyJust/,
  caps: ["SetMaxFPS", "SetFrameRateLimit"],
  maths: { exp: "FMath::Exp", pow: "FMath::Pow", max: "FMath::Max<float>", suffix: "f" },
  doubleMaths: { exp: "FMath::Exp", pow: "FMath::Pow", max: "FMath::Max<double>", suffix: "" },
  mathsHeader: undefined,
};
