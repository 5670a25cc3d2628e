// SIMD forms of damp_array. They round `count` up to a multiple of `stride`, so the buffers must
// have room for that.
#pragma once

#include <wasm_simd128.h>

#include <array>
#include <cstddef>
#include <limits>
#include <numbers>

namespace dampkit::kernels {

using Floats = float __attribute__((vector_size(16)));

/// Floats per turn of a loop: four vectors, since the engine checks for interrupts on every turn.
inline constexpr std::size_t stride = 16;

template <class Body>
void each_vector(std::size_t count, Body body) {
  for (std::size_t start = 0; start < count; start += stride) {
#pragma clang loop unroll(full)
    for (std::size_t i = 0; i < stride; i += 4) {
      body(start + i);
    }
  }
}

inline Floats load(const float* source) {
  return wasm_v128_load(source);
}

/// `value` in every lane. It is hidden from the optimiser, because V8 rebuilds a vector constant
/// each time it is used.
inline Floats splat(float value) {
  const volatile float hidden = value;
  return wasm_f32x4_splat(hidden);
}

/// value * kept + target * closed: unlike value + gap * closed, it has no overflow, and no tiny
/// product on the way to a target of 0.
class Blend {
public:
  [[gnu::always_inline]] void operator()(float* values, const float* targets, Floats kept,
                                         Floats closed) const {
    const Floats value = load(values);
    const Floats target = load(targets);
    // Multiplying a denormal can be a hundred times slower, so one counts as 0.
    const v128_t is_denormal = wasm_i32x4_eq(wasm_v128_and(value, exponent_bits_), zero_);
    const Floats normal = wasm_v128_andnot(value, is_denormal);
    const Floats mixed = normal * kept + target * closed;
    // Rounding must not leave the span from value to target. A NaN in `mixed` passes through.
    const Floats low = wasm_f32x4_pmin(value, target);
    const Floats high = wasm_f32x4_pmax(value, target);
    wasm_v128_store(values, wasm_f32x4_pmin(wasm_f32x4_pmax(mixed, low), high));
  }

private:
  Floats exponent_bits_ = splat(std::numeric_limits<float>::infinity());
  Floats zero_ = splat(0);
};

[[gnu::flatten]] inline void damp_shared(float* values, const float* targets, std::size_t count,
                                         float kept, float closed) {
  const Blend blend;
  const Floats all_kept = splat(kept);
  const Floats all_closed = splat(closed);
  each_vector(count, [&](std::size_t i) { blend(values + i, targets + i, all_kept, all_closed); });
}

/// The coefficient of r^n in the Taylor series of 2^r.
constexpr float taylor(int n) {
  return n == 0 ? 1 : taylor(n - 1) * std::numbers::ln2_v<float> / static_cast<float>(n);
}

/// Turns each rate into the share closed, in place, and writes the share kept. Requires a dt that
/// is well inside the range of a float.
[[gnu::flatten]] inline void shares_from_rates(float* rates, float* kept, std::size_t count,
                                               double dt) {
  const Floats halvings_per_rate = splat(static_cast<float>(dt * std::numbers::log2e));
  const Floats arrived = splat(40);       // halvings after which nothing is kept
  const Floats rounder = splat(0x1.8p23); // adding it leaves the nearest integer in the low bits
  const Floats one = splat(1);
  // 2^r - 1 to 3e-7 for |r| <= 1/2: its series, with the sixth term folded in by Chebyshev's rule.
  constexpr std::array series{taylor(1), taylor(2) - taylor(6) * 5 / 256, taylor(3),
                              taylor(4) + taylor(6) * 5 / 16, taylor(5)};
  const std::array c{splat(series[0]), splat(series[1]), splat(series[2]), splat(series[3]),
                     splat(series[4])};

  each_vector(count, [&](std::size_t i) {
    // exp(-rate * dt) = 2^-n * 2^r, with n whole.
    const Floats halvings = wasm_f32x4_pmin(load(rates + i) * halvings_per_rate, arrived);
    const Floats n = halvings + rounder;
    const Floats r = n - rounder - halvings;
    const Floats r2 = r * r;
    const v128_t power = wasm_i32x4_sub(one, wasm_i32x4_shl(n, 23));
    const Floats scale = wasm_v128_and(power, wasm_f32x4_lt(halvings, arrived));
    const Floats change = scale * r * (c[0] + r * c[1] + r2 * (c[2] + r * c[3] + r2 * c[4]));
    wasm_v128_store(kept + i, scale + change);
    wasm_v128_store(rates + i, one - scale - change);
  });
}

/// A loop of its own: together with the one above it would run out of registers.
[[gnu::flatten]] inline void damp_each(float* values, const float* targets, const float* kept,
                                       const float* closed, std::size_t count) {
  const Blend blend;
  each_vector(count, [&](std::size_t i) {
    blend(values + i, targets + i, load(kept + i), load(closed + i));
  });
}

/// Requires that what lies past `count`, up to the next multiple of `stride`, is not negative.
[[gnu::flatten]] inline bool any_negative(const float* rates, std::size_t count) {
  const Floats zero = splat(0);
  v128_t found = zero;
  each_vector(count, [&](std::size_t i) {
    found = wasm_v128_or(found, wasm_f32x4_lt(load(rates + i), zero));
  });
  return wasm_v128_any_true(found);
}

} // namespace dampkit::kernels
