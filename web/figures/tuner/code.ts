// Code for the reader to copy. It is text here: the figure itself runs on the C++ core.

export const languages = ["dampkit", "javascript", "cpp", "unity", "gdscript", "bevy"] as const;
type Language = (typeof languages)[number];

/** Omega times half-life, for a critically damped spring. */
const phase = "1.678347";
/** Stands in for a half-life of 0, with which the formulas would give NaN. */
const least = "1e-6";

const unity = (h: string, fields: string, body: string) => `using UnityEngine;

public class Follow : MonoBehaviour
{
    public Transform target;
    public float halfLife = ${h}f;${fields}

    void LateUpdate()
    {
        ${body}
    }
}`;

const gdscript = (h: string, fields: string, body: string) => `extends Node3D

@export var target: Node3D
@export var half_life := ${h}${fields}

func _process(delta: float) -> void:
\t${body}`;

const bevy = (h: string, fields: string, body: string) => `use bevy::prelude::*;

const HALF_LIFE: f32 = ${h};

// Add this to your app: app.add_plugins(follow_plugin);
fn follow_plugin(app: &mut App) {
    app.add_systems(Update, follow);
}

// Give this to each entity that follows.
#[derive(Component)]
struct Follow {
    target: Vec3,${fields}
}

fn follow(time: Res<Time>, mut query: Query<(&mut Transform, &${fields && "mut "}Follow)>) {
    let dt = time.delta_secs();
    for (mut transform, ${fields && "mut "}follow) in &mut query {
        ${body}
    }
}`;

const dampkit = (h: string, type: string) => `import { ${type} } from "dampkit";

const halfLife = ${h};
const follower = new ${type}({ halfLife, value: 0 });

function update(target, dt) {
  return follower.toward(target, dt);
}`;

const decay: Record<Language, (h: string) => string> = {
  dampkit: (h) => dampkit(h, "Damper"),

  javascript: (h) => `const halfLife = ${h};
let value = 0;

function update(target, dt) {
  const kept = 0.5 ** (dt / Math.max(halfLife, ${least}));
  value = target + (value - target) * kept;
  return value;
}`,

  cpp: (h) => `#include <cmath>

struct Follower {
  float half_life = ${h}f;
  float value = 0;

  float update(float target, float dt) {
    const float kept = std::exp2(-dt / std::fmax(half_life, ${least}f));
    value = target + (value - target) * kept;
    return value;
  }
};`,

  unity: (h) =>
    unity(
      h,
      "",
      `float t = 1f - Mathf.Pow(0.5f, Time.deltaTime / Mathf.Max(halfLife, ${least}f));
        transform.position = Vector3.Lerp(transform.position, target.position, t);`,
    ),

  gdscript: (h) =>
    gdscript(
      h,
      "",
      `var weight := 1.0 - pow(0.5, delta / maxf(half_life, ${least}))
\tglobal_position = global_position.lerp(target.global_position, weight)`,
    ),

  bevy: (h) =>
    bevy(
      h,
      "",
      `let rate = std::f32::consts::LN_2 / HALF_LIFE.max(${least});
        transform.translation.smooth_nudge(&follow.target, rate, dt);`,
    ),
};

const spring: Record<Language, (h: string) => string> = {
  dampkit: (h) => dampkit(h, "Spring"),

  javascript: (h) => `const halfLife = ${h};
let value = 0;
let velocity = 0;

function update(target, dt) {
  const omega = ${phase} / Math.max(halfLife, ${least});
  const kept = Math.exp(-omega * dt);
  const gap = value - target;
  const push = (velocity + omega * gap) * dt;
  value = target + (gap + push) * kept;
  velocity = (velocity - omega * push) * kept;
  return value;
}`,

  cpp: (h) => `#include <cmath>

struct Follower {
  float half_life = ${h}f;
  float value = 0;
  float velocity = 0;

  float update(float target, float dt) {
    const float omega = ${phase}f / std::fmax(half_life, ${least}f);
    const float kept = std::exp(-omega * dt);
    const float gap = value - target;
    const float push = (velocity + omega * gap) * dt;
    value = target + (gap + push) * kept;
    velocity = (velocity - omega * push) * kept;
    return value;
  }
};`,

  unity: (h) =>
    unity(
      h,
      "\n    Vector3 velocity;",
      `float omega = ${phase}f / Mathf.Max(halfLife, ${least}f);
        float kept = Mathf.Exp(-omega * Time.deltaTime);
        Vector3 gap = transform.position - target.position;
        Vector3 push = (velocity + omega * gap) * Time.deltaTime;
        transform.position = target.position + (gap + push) * kept;
        velocity = (velocity - omega * push) * kept;`,
    ),

  gdscript: (h) =>
    gdscript(
      h,
      "\nvar velocity := Vector3.ZERO",
      `var omega := ${phase} / maxf(half_life, ${least})
\tvar kept := exp(-omega * delta)
\tvar gap := global_position - target.global_position
\tvar push := (velocity + omega * gap) * delta
\tglobal_position = target.global_position + (gap + push) * kept
\tvelocity = (velocity - omega * push) * kept`,
    ),

  bevy: (h) =>
    bevy(
      h,
      "\n    velocity: Vec3,",
      `let omega = ${phase} / HALF_LIFE.max(${least});
        let kept = (-omega * dt).exp();
        let gap = transform.translation - follow.target;
        let push = (follow.velocity + omega * gap) * dt;
        transform.translation = follow.target + (gap + push) * kept;
        follow.velocity = (follow.velocity - omega * push) * kept;`,
    ),
};

export function codeFor(language: Language, halfLife: number, isSpring: boolean): string {
  // A whole number needs its point: `1f` is not C++, and `1` is an integer in Rust and GDScript.
  const literal = Number.isInteger(halfLife) ? halfLife.toFixed(1) : String(halfLife);
  return (isSpring ? spring : decay)[language](literal);
}
