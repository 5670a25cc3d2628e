// SIMD forms of damp_array, four floats at a time. They round `count` up to a multiple of four, so
// the buffers must have room for that.
#pragma once

#include <wasm_simd128.h>

#include <cstddef>
#include <limits>
#include <numbers>

namespace dampkit::kernels {

using Floats = float __attribute__((vector_size(16)));

inline Floats load(const float* source) {
  return wasm_v128_load(source);
}

inline Floats splat(float value) {
  return wasm_f32x4_splat(value);
}

/// value * kept + target * closed: unlike value + gap * closed, it has no overflow, and no tiny
/// product on the way to a target of 0.
inline void blend(float* values, const float* targets, Floats kept, Floats closed) {
  const Floats value = load(values);
  const Floats target = load(targets);
  // Multiplying a denormal can be a hundred times slower, so one counts as 0.
  const v128_t is_denormal =
      wasm_f32x4_lt(wasm_f32x4_abs(value), splat(std::numeric_limits<float>::min()));
  const Floats normal = wasm_v128_andnot(value, is_denormal);
  const Floats mixed = normal * kept + target * closed;
  // Rounding must not leave the span from value to target. A NaN in `mixed` passes through.
  const Floats low = wasm_f32x4_pmin(value, target);
  const Floats high = wasm_f32x4_pmax(value, target);
  wasm_v128_store(values, wasm_f32x4_pmin(wasm_f32x4_pmax(mixed, low), high));
}

inline void damp_shared(float* values, const float* targets, std::size_t count, float kept,
                        float closed) {
  for (std::size_t i = 0; i < count; i += 4) {
    blend(values + i, targets + i, splat(kept), splat(closed));
  }
}

/// Requires a dt that is well inside the range of a float.
inline void damp_each(float* values, const float* targets, const float* rates, std::size_t count,
                      double dt) {
  const auto halvings_per_rate = static_cast<float>(dt * std::numbers::log2e);
  constexpr float arrived = 40;        // halvings after which nothing is kept
  constexpr float rounder = 0x1.8p23F; // adding it leaves the nearest integer in the low bits

  for (std::size_t i = 0; i < count; i += 4) {
    // exp(-rate * dt) = 2^-n * exp(r), with n whole and |r| <= ln 2 / 2.
    const Floats halvings = wasm_f32x4_pmin(load(rates + i) * halvings_per_rate, splat(arrived));
    const Floats n = halvings + rounder;
    const Floats r = (n - rounder - halvings) * std::numbers::ln2_v<float>;
    const v128_t power = wasm_i32x4_sub(splat(1), wasm_i32x4_shl(n, 23));
    const Floats scale = wasm_v128_and(power, wasm_f32x4_lt(halvings, splat(arrived)));
    // Taylor series of exp(r) - 1; the next term is under 1.2e-7.
    const Floats tail = 1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720));
    const Floats change = scale * r * (1 + r * (0.5F + r * (1.0F / 6 + r * tail)));
    blend(values + i, targets + i, scale + change, 1 - scale - change);
  }
}

/// Requires that what lies past `count`, up to the next multiple of four, is not negative.
inline bool any_negative(const float* rates, std::size_t count) {
  v128_t found = wasm_i32x4_splat(0);
  for (std::size_t i = 0; i < count; i += 4) {
    found = wasm_v128_or(found, wasm_f32x4_lt(load(rates + i), splat(0)));
  }
  return wasm_v128_any_true(found);
}

} // namespace dampkit::kernels
