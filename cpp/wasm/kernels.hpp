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
inline Floats blend(Floats anchor, Floats value, Floats target, Floats weight) {
  return anchor + (target * weight - value * weight);
}

/// Multiplying to or from a denormal can be a hundred times slower. So on the way to 0, a tiny value
/// takes long steps, whose product is no smaller than their result, and a denormal has arrived.
class Denormals {
public:
  /// The xor with 0 keeps the optimiser from turning an `and` with this mask into a slower select.
  v128_t is_zero(Floats v) const { return wasm_v128_xor(wasm_f32x4_eq(v, zero_), zero_); }

  Floats dropped_from(Floats value, Floats target) const {
    const Floats size = wasm_v128_or(wasm_v128_and(value, exponent_bits_), target);
    return wasm_v128_andnot(value, is_zero(size));
  }

private:
  Floats exponent_bits_ = splat(std::numeric_limits<float>::infinity());
  Floats zero_ = splat(0);
};

/// Whether any value is close enough to 0, without being 0, that its step might be a denormal.
[[gnu::flatten]] inline bool any_tiny(const float* values, std::size_t count) {
  // Doubling the bits drops the sign, and taking away 1 then wraps 0 round to the top.
  const v128_t one = splat(std::numeric_limits<float>::denorm_min());
  const auto rank = [&](v128_t bits) { return wasm_i32x4_sub(wasm_i32x4_add(bits, bits), one); };
  const v128_t tiny = rank(splat(1e-30F));
  v128_t lowest = tiny;
  each_vector(
      count, [&](const float* at) { lowest = wasm_u32x4_min(lowest, rank(load(at))); }, values);
  return wasm_v128_any_true(wasm_v128_xor(lowest, tiny));
}

[[gnu::flatten]] inline void damp_shared(float* values, const float* targets, std::size_t count,
                                         float kept, float closed) {
  const bool is_long = closed > 0.5F;
  const float* anchors = is_long ? targets : values;
  const Floats weight = splat(is_long ? -kept : closed);
  const auto step = [&](float* at, const float* goal, const float* anchor) {
    wasm_v128_store(at, blend(load(anchor), load(at), load(goal), weight));
  };
  if (!any_tiny(values, count)) {
    each_vector(count, step, values, targets, anchors);
    return;
  }

  const Denormals denormals;
  const v128_t to_long_weight = wasm_v128_xor(weight, splat(-kept));
  const auto careful_step = [&](float* at, const float* goal, const float* anchor) {
    const Floats target = load(goal);
    const v128_t to_zero = denormals.is_zero(target);
    wasm_v128_store(at, blend(wasm_v128_andnot(load(anchor), to_zero),
                              denormals.dropped_from(load(at), target), target,
                              wasm_v128_xor(weight, wasm_v128_and(to_long_weight, to_zero))));
  };
  each_vector(count, careful_step, values, targets, anchors);
}

/// The coefficient of r^n in the Taylor series of 2^r.
constexpr float taylor(int n) {
  return n == 0 ? 1 : taylor(n - 1) * std::numbers::ln2_v<float> / static_cast<float>(n);
}

/// Turns each rate into its weight for `blend`, in place, and writes its anchor. Requires a dt that
/// is well inside the range of a float.
[[gnu::flatten]] inline void weights_from_rates(float* rates, float* anchors, const float* values,
                                                const float* targets, std::size_t count, double dt) {
  const Floats halvings_per_rate = splat(static_cast<float>(dt * std::numbers::log2e));
  const Floats arrived = splat(40);       // halvings after which nothing is kept
  const Floats rounder = splat(0x1.8p23); // adding it leaves the nearest integer in the low bits
  const Floats one = splat(1);
  // 2^r - 1 to 3e-7 for |r| <= 1/2: its series, with the sixth term folded in by Chebyshev's rule.
  constexpr std::array series{taylor(1), taylor(2) - taylor(6) * 5 / 256, taylor(3),
                              taylor(4) + taylor(6) * 5 / 16, taylor(5)};
  const std::array c{splat(series[0]), splat(series[1]), splat(series[2]), splat(series[3]),
                     splat(series[4])};

  const Floats zero = splat(0);
  const auto weigh = [&](float* rate, float* anchor, const float* value, const float* target) {
    // exp(-rate * dt) = 2^-n * 2^r, with n whole.
    const Floats halvings = wasm_f32x4_pmin(load(rate) * halvings_per_rate, arrived);
    const Floats n = halvings + rounder;
    const Floats r = n - rounder - halvings;
    const Floats r2 = r * r;
    const v128_t power = wasm_i32x4_sub(one, wasm_i32x4_shl(n, 23));
    const Floats scale = wasm_v128_and(power, wasm_v128_xor(wasm_f32x4_lt(halvings, arrived), zero));
    const Floats change = scale * r * (c[0] + r * c[1] + r2 * (c[2] + r * c[3] + r2 * c[4]));
    const v128_t is_short =
        wasm_v128_andnot(wasm_f32x4_le(halvings, one), wasm_f32x4_eq(load(target), zero));
    const v128_t mask = wasm_v128_xor(is_short, zero); // as in `Denormals`
    wasm_v128_store(rate, Floats(wasm_v128_and(one, mask)) - scale - change);
    wasm_v128_store(anchor, wasm_v128_bitselect(load(value), load(target), mask));
  };
  each_vector(count, weigh, rates, anchors, values, targets);
}

/// A loop of its own: together with the one above it would run out of registers.
[[gnu::flatten]] inline void damp_each(float* values, const float* targets, const float* anchors,
                                       const float* weights, std::size_t count) {
  const Denormals denormals;
  const auto step = [&](float* at, const float* goal, const float* anchor, const float* weight) {
    const Floats target = load(goal);
    const Floats value = denormals.dropped_from(load(at), target);
    wasm_v128_store(at, blend(load(anchor), value, target, load(weight)));
  };
  each_vector(count, step, values, targets, anchors, weights);
}

/// Requires that what lies past `count`, up to the next multiple of `stride`, is not negative.
[[gnu::flatten]] inline bool any_negative(const float* rates, std::size_t count) {
  const Floats zero = splat(0);
  Floats lowest = zero;
  const auto look = [&](const float* rate) {
    lowest = wasm_f32x4_pmin(lowest, load(rate));
  };
  each_vector(count, look, rates);
  return wasm_v128_any_true(wasm_f32x4_lt(lowest, zero));
}

} // namespace dampkit::kernels
