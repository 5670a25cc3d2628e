// As in raylib, Lerp does not clamp.
#pragma once
#include "raylib.h"
#include <math.h>

static inline float Clamp(float x, float min, float max) { return x < min ? min : x > max ? max : x; }
static inline float Lerp(float from, float to, float share) { return from + (to - from) * share; }
static inline Vector2 Vector2Scale(Vector2 v, float k) { return (Vector2){v.x * k, v.y * k}; }

static inline Vector2 Vector2Lerp(Vector2 from, Vector2 to, float share) {
  return (Vector2){Lerp(from.x, to.x, share), Lerp(from.y, to.y, share)};
}
