// SIMD forms of damp_array. They round `count` up to a multiple of `stride`, so the buffers must
// have room for that.
#pragma once

#include <wasm_simd128.h>

#include <array>
#include <cmath>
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

/// A step is anchor + (target * weight - value * weight). A short one starts from the value, and
/// its weight is the share closed. A long one starts from the target, and its weight is minus the
/// share kept. Either way the weight is at most a half, so nothing overflows or passes the target.
class Blend {
public:
  /// `is_short` is 1 for a short step and 0 for a long one.
  [[gnu::always_inline]] Floats operator()(Floats value, Floats target, Floats anchor,
                                           Floats weight, Floats is_short) const {
    // Multiplying to or from a denormal can be a hundred times slower. So a step toward 0 is always
    // measured from there, which has no tiny product, and a denormal value has then arrived.
    const v128_t to_zero = wasm_f32x4_eq(target, zero_);
    const Floats size = wasm_v128_or(wasm_v128_and(value, exponent_bits_), target);
    value = wasm_v128_andnot(value, wasm_f32x4_eq(size, zero_));
    anchor = wasm_v128_andnot(anchor, to_zero);
    weight -= Floats(wasm_v128_and(is_short, to_zero));
    return anchor + (target * weight - value * weight);
  }

private:
  Floats exponent_bits_ = splat(std::numeric_limits<float>::infinity());
  Floats zero_ = splat(0);
};

[[gnu::flatten]] inline void damp_shared(float* values, const float* targets, std::size_t count,
                                         float weight) {
  const Blend blend;
  const float* anchors = std::signbit(weight) ? targets : values;
  const Floats is_short = splat(std::signbit(weight) ? 0 : 1);
  const Floats weights = splat(weight);
  each_vector(count, [&](std::size_t i) {
    wasm_v128_store(values + i, blend(load(values + i), load(targets + i), load(anchors + i),
                                      weights, is_short));
  });
}

/// The coefficient of r^n in the Taylor series of 2^r.
constexpr float taylor(int n) {
  return n == 0 ? 1 : taylor(n - 1) * std::numbers::ln2_v<float> / static_cast<float>(n);
}

/// Turns each rate into its weight for `Blend`, in place. Requires a dt that is well inside the
/// range of a float.
[[gnu::flatten]] inline void weights_from_rates(float* rates, std::size_t count, double dt) {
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
    const Floats minus_kept = -(scale + change);
    const Floats closed = one - scale - change;
    wasm_v128_store(rates + i, halvings > one ? minus_kept : closed);
  });
}

/// A loop of its own: together with the one above it would run out of registers.
[[gnu::flatten]] inline void damp_each(float* values, const float* targets, const float* weights,
                                       std::size_t count) {
  const Blend blend;
  const Floats one = splat(1);
  each_vector(count, [&](std::size_t i) {
    const Floats value = load(values + i);
    const Floats target = load(targets + i);
    const Floats weight = load(weights + i);
    const v128_t is_long = wasm_i32x4_shr(weight, 31); // the sign bit, as -0 is a long step
    const Floats anchor = wasm_v128_bitselect(target, value, is_long);
    wasm_v128_store(values + i,
                    blend(value, target, anchor, weight, wasm_v128_andnot(one, is_long)));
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
