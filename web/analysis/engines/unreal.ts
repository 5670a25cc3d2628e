import { unchecked } from "../../core/figures/engine-calls.js";
import { cpp } from "../languages/cpp/index.js";
import { anyOf, call, clampedLerp, mover, same, vector } from "./calls.js";
import type { Engine } from "./engine.js";

const eachFrame = (index: number) => ({ pace: "frame", clock: { index, unit: "s" } }) as const;

export const unreal: Engine = {
  name: "unreal",
  language: cpp,
  packages: /^CoreMinimal\.h$|\.generated\.h$|^GameFramework\//,
  signs: ["FMath", "UPROPERTY", "FVector", "FRotator", "Super", "FInterpTo", "VInterpTo"],
  habit: /::(Tick|TickComponent)\(/,
  usualClock: { text: "DeltaTime", unit: "s" },
  usualBase: "AActor",
  callbacks: [
    { names: ["Tick"], base: /^S[A-Z]/, ...eachFrame(2) }, // a Slate widget
    { names: ["Tick", "TickActor", "TickComponent", "PlayerTick"], ...eachFrame(0) },
    { names: ["NativeUpdateAnimation", "NativeThreadSafeUpdateAnimation"], ...eachFrame(0) },
    { names: ["NativeTick", "UpdateViewTarget"], ...eachFrame(1) },
    { names: ["AsyncPhysicsTickActor"], pace: "fixed" },
    { names: ["BeginPlay"], pace: "once", isStart: true },
  ],
  registrations: [
    { call: /\.BindAxis$/, pace: "frame" },
    { call: /\.SetTimer$/, pace: "fixed" },
    { call: /\.AddDynamic$/, pace: "once" },
  ],
  hasVisualScripts: true,
  occasion: /WasInputKeyJust/,
  clocks: [[/\b(Get(World)?DeltaSeconds\(\)|DeltaTimeSeconds|FApp\.GetDeltaTime\(\))$/, "s"]],
  timestamps: [[/\bGet(Real)?TimeSeconds\(\)$/, "s"]],
  // Actors and components are the classes that are sure to have a world.
  clockFor: ({ bases }) =>
    bases.some((base) => /^A[A-Z]|Component$/.test(base))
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
    call(
      /\b([FVRQ]|Vector2D)InterpConstantTo$/,
      4,
      (a, b, dt, speed) => unchecked.moveToward(a, b, dt * speed),
      { effect: "approach" },
    ),
    mover(/\bAddActor(Local|World)Offset$/, "ActorLocation", undefined, same),
    mover(/\bAddActor(Local|World)Rotation$/, "ActorRotation", undefined, same),
    mover(/\.Add(Local|World|Relative)(Offset|Location)$/, "RelativeLocation", undefined, same),
    mover(/\.Add(Local|World|Relative)Rotation$/, "RelativeRotation", undefined, same),
    call(/\.(Quaternion|Rotator)$/, 1, same, { effect: "copy" }),
    vector(/^FRotator$/),
  ],
  synonyms: {
    GetComponentLocation: "GetWorldLocation",
    GetComponentRotation: "GetWorldRotation",
    GetComponentQuat: "GetWorldRotation",
    GetActorQuat: "GetActorRotation",
    GetUnscaledCapsuleHalfHeight: "GetCapsuleHalfHeight",
  },
  floats: {
    types: anyOf("FVector(2D|4)? FRotator FQuat FLinearColor"),
    properties: anyOf(`(Actor|Relative|World|Control)(Location|Rotation|Scale3D) FieldOfView
      TargetArmLength (Socket|Target)Offset MaxWalkSpeed`),
    calls: /^(FMath|UKismetMathLibrary)::([FVRQC]|Vector2D)InterpTo\b/,
  },
  caps: ["SetMaxFPS", "SetFrameRateLimit"],
  timeScales: ["SetGlobalTimeDilation", "SetTimeDilation", "CustomTimeDilation"],
  intervals: ["TickInterval", "SetActorTickInterval", "SetComponentTickInterval"],
  maths: {
    pow: "FMath::Pow",
    max: "FMath::Max<float>",
    suffix: ".0f",
    convert: (text) => `(float)${text}`,
  },
  doubleMaths: { pow: "FMath::Pow", max: "FMath::Max<double>", suffix: ".0" },
};
