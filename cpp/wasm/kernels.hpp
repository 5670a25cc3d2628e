// SIMD forms of damp_array. They round `count` up to a multiple of `stride`, so the buffers must
// have room for that.
#pragma once

#include <wasm_simd128.h>

#include <array>
#include <bit>
#include <cstddef>
#include <limits>
#include <numbers>

namespace dampkit::kernels {

using Floats = float __attribute__((vector_size(16)));

/// Floats per turn of a loop: four vectors, since the engine checks for interrupts on every turn.
inline constexpr std::size_t stride = 16;

/// Calls `body` with a pointer into each of `arrays`, for every vector in them.
template <class Body, class... Pointers>
[[gnu::always_inline]] inline void each_vector(std::size_t count, Body body, Pointers... arrays) {
  for (std::size_t done = 0; done < count; done += stride, ((arrays += stride), ...)) {
#pragma clang loop unroll(full)
    for (std::size_t i = 0; i < stride; i += 4) {
      [[clang::always_inline]] body((arrays + i)...);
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

/// A short step starts from the value, and its weight is the share closed. A long one starts from
/// the target, and its weight is minus the share kept. So nothing overflows or passes the target.
class Blend {
public:
  [[gnu::always_inline]] Floats operator()(Floats anchor, Floats value, Floats target,
                                           Floats weight) const {
    // Multiplying to or from a denormal can be a hundred times slower. So on its way to 0, a tiny
    // value takes a long step, whose product is no smaller than its result, and a denormal arrives.
    if (wasm_v128_any_true(wasm_i32x4_lt(rank(value), tiny_))) [[unlikely]] {
      const auto to_zero = target == zero_;
      const auto lengthen = to_zero & (weight > zero_);
      anchor = lengthen ? target : anchor;
      weight = lengthen ? weight - one_ : weight;
      const auto arrives = to_zero & (Floats(wasm_f32x4_abs(value)) < smallest_normal_);
      value = arrives ? target : value;
    }
    return anchor + (target * weight - value * weight);
  }

private:
  /// Orders floats by size, but with 0 last: doubling the bits drops the sign, and adding the
  /// largest integer wraps all the others round.
  v128_t rank(v128_t bits) const { return wasm_i32x4_add(wasm_i32x4_add(bits, bits), largest_); }

  v128_t largest_ = splat(std::bit_cast<float>(std::numeric_limits<int>::max()));
  v128_t tiny_ = rank(splat(1e-30F));
  Floats smallest_normal_ = splat(std::numeric_limits<float>::min());
  Floats zero_ = splat(0);
  Floats one_ = splat(1);
};

[[gnu::flatten]] inline void damp_shared(float* values, const float* targets, std::size_t count,
                                         float kept, float closed) {
  const Blend blend;
  const bool is_long = closed > 0.5F;
  const Floats weight = splat(is_long ? -kept : closed);
  const auto step = [&](float* value, const float* target, const float* anchor) {
    wasm_v128_store(value, blend(load(anchor), load(value), load(target), weight));
  };
  each_vector(count, step, values, targets, is_long ? targets : values);
}

/// The coefficient of r^n in the Taylor series of 2^r.
constexpr float taylor(int n) {
  return n == 0 ? 1 : taylor(n - 1) * std::numbers::ln2_v<float> / static_cast<float>(n);
}

/// Turns each rate into its weight for `Blend`, in place, and writes its anchor. Requires a dt that
/// is well inside the range of a float.
[[gnu::flatten]] inline void weights_from_rates(float* rates, float* anchors, const float* values,
                                                const float* targets, std::size_t count,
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

  // The xor with 0 keeps the optimiser from turning an `and` with a mask into a slower select.
  const auto mask = [zero = splat(0)](v128_t test) { return wasm_v128_xor(test, zero); };
  const auto weigh = [&](float* rate, float* anchor, const float* value, const float* target) {
    // exp(-rate * dt) = 2^-n * 2^r, with n whole.
    const Floats halvings = wasm_f32x4_pmin(load(rate) * halvings_per_rate, arrived);
    const Floats n = halvings + rounder;
    const Floats r = n - rounder - halvings;
    const Floats r2 = r * r;
    const v128_t power = wasm_i32x4_sub(one, wasm_i32x4_shl(n, 23));
    const Floats scale = wasm_v128_and(power, mask(wasm_f32x4_lt(halvings, arrived)));
    const Floats change = scale * r * (c[0] + r * c[1] + r2 * (c[2] + r * c[3] + r2 * c[4]));
    const v128_t is_short = mask(wasm_f32x4_le(halvings, one));
    wasm_v128_store(rate, Floats(wasm_v128_and(one, is_short)) - scale - change);
    wasm_v128_store(anchor, wasm_v128_bitselect(load(value), load(target), is_short));
  };
  each_vector(count, weigh, rates, anchors, values, targets);
}

/// A loop of its own: together with the one above it would run out of registers.
[[gnu::flatten]] inline void damp_each(float* values, const float* targets, const float* anchors,
                                       const float* weights, std::size_t count) {
  const Blend blend;
  const auto step = [&](float* value, const float* target, const float* anchor,
                        const float* weight) {
    wasm_v128_store(value, blend(load(anchor), load(value), load(target), load(weight)));
  };
  each_vector(count, step, values, targets, anchors, weights);
}

/// Requires that what lies past `count`, up to the next multiple of `stride`, is not negative.
[[gnu::flatten]] inline bool any_negative(const float* rates, std::size_t count) {
  const Floats zero = splat(0);
  Floats lowest = zero;
  const auto look = [&](const float* rate) { lowest = wasm_f32x4_pmin(lowest, load(rate)); };
  each_vector(count, look, rates);
  return wasm_v128_any_true(wasm_f32x4_lt(lowest, zero));
}

} // namespace dampkit::kernels
