// A damped spring, solved for one frame.
//
// With natural frequency omega and damping ratio zeta, a spring obeys
//
//     x'' = omega^2 (target - x) - 2 zeta omega x'
//
// That is linear, so after any time the new x and v are weighted sums of the old v and of
// gap = target - x. The functions here find those weights. In them, tau = omega * dt.
#pragma once

#include "../support/inlining.hpp"
#include "../support/lanes.hpp"
#include "decay.hpp"

#include <array>
#include <cmath>
#include <cstddef>

namespace dampkit::detail {

template <class Number>
struct Motion {
  Number x;
  Number v;
};

///     new x = x + gap * x_per_gap + v * x_per_v
///     new v =     gap * v_per_gap + v * v_per_v
template <class Number>
struct Weights {
  Number x_per_gap;
  Number x_per_v;
  Number v_per_gap;
  Number v_per_v;
  Number gap_kept; ///< 1 - x_per_gap, with all its digits even when it is tiny

  bool operator==(const Weights&) const = default;

  /// Measuring from the nearer end keeps the digits of both a tiny step and a tiny leftover, and
  /// lets a half-life of 0 arrive exactly.
  DAMPKIT_INLINE bool ends_nearer_target() const { return x_per_gap > gap_kept; }

  DAMPKIT_INLINE Motion<Number> apply(Number x, Number v, Number gap, Number target,
                                      bool from_target) const {
    const Number new_v = gap * v_per_gap + v * v_per_v;
    if (from_target) {
      return {target + (v * x_per_v - gap * gap_kept), new_v};
    }
    return {x + (gap * x_per_gap + v * x_per_v), new_v};
  }

  /// Turns the weights for an omega of 1 into those for another, over the same tau.
  DAMPKIT_INLINE Weights sped_up(Number omega, Number over_omega) const {
    return {x_per_gap, x_per_v * over_omega, v_per_gap * omega, v_per_v, gap_kept};
  }

  /// The same weights in another form, such as floats or lanes.
  template <class Convert>
  DAMPKIT_INLINE auto converted(Convert convert) const -> Weights<decltype(convert(x_per_gap))> {
    return {convert(x_per_gap), convert(x_per_v), convert(v_per_gap), convert(v_per_v),
            convert(gap_kept)};
  }
};

template <class T>
DAMPKIT_INLINE inline Weights<Lanes<T>> in_every_lane(const Weights<T>& weights) {
  return weights.converted([](T weight) DAMPKIT_INLINE { return in_every_lane(weight); });
}

template <class T>
inline constexpr Weights<T> standing_still{0, 0, 0, 1, 1};

template <class T>
inline constexpr Weights<T> arriving{1, 0, 0, 0, 0};

/// zeta = 1: the quickest spring that does not overshoot. With offset = x - target,
///
///     push  = (v + omega * offset) * dt
///     new x = (offset + push) * decay + target
///     new v = (v - omega * push) * decay
template <class Number>
struct CriticalSpring {
  Number omega;
  Number dt;
  Number decay; ///< exp(-omega * dt)

  DAMPKIT_INLINE Motion<Number> apply(Number x, Number v, Number target) const {
    const Number offset = x - target;
    const Number push = (v + omega * offset) * dt;
    return {(offset + push) * decay + target, (v - omega * push) * decay};
  }

  /// The same step, as what it does to a gap of 1 and to a velocity of 1.
  DAMPKIT_INLINE Weights<Number> weights() const {
    const Motion<Number> from_offset = apply(1, 0, 0);
    const Motion<Number> from_v = apply(0, 1, 0);
    return {1 - from_offset.x, from_v.x, -from_offset.v, from_v.v, from_offset.x};
  }
};

template <class T>
DAMPKIT_INLINE inline CriticalSpring<T> critical_spring(T omega, T dt) {
  return {omega, dt, std::exp(-omega * dt)};
}

/// zeta < 1: it swings at the frequency f * omega, where f = sqrt(1 - zeta^2).
///
///     gap(t) = (gap cos(f tau) + (zeta gap - v / omega) sin(f tau) / f) exp(-zeta tau)
template <class T>
DAMPKIT_INLINE inline Weights<T> underdamped_spring(T zeta, T omega, T dt) {
  const T f = std::sqrt(std::abs((1 - zeta) * (1 + zeta))); // abs spares the test for an error
  const T tau = omega * dt;
  const T decay = std::exp(-zeta * tau);
  const T cosine = std::cos(f * tau) * decay;
  const T x_per_v = std::sin(f * tau) * (decay * (1 / (f * omega)));
  const T damped = x_per_v * (zeta * omega);
  return {.x_per_gap = 1 - (cosine + damped),
          .x_per_v = x_per_v,
          .v_per_gap = x_per_v * omega * omega,
          .v_per_v = cosine - damped,
          .gap_kept = cosine + damped};
}

/// How fast the faster of a spring's two modes dies away or swings, per unit of tau.
inline double fast_rate(double zeta) {
  return zeta <= 1 ? 1 : zeta + std::sqrt((zeta - 1) * (zeta + 1));
}

/// zeta > 1: the sum of two decays, at the rates fast and 1 / fast. This is for an omega of 1.
inline Weights<double> overdamped_spring(double zeta, double tau) {
  const double slow = 1 / fast_rate(zeta);
  const double difference = 2 * std::sqrt((zeta - 1) * (zeta + 1));
  const Decay by_slow = decay_by(slow * tau);
  const Decay by_difference = decay_by(difference * tau);
  // This is (exp(-slow tau) - exp(-fast tau)) / (fast - slow), in a form that does not cancel.
  const double impulse = by_slow.kept * by_difference.closed / difference;
  return {.x_per_gap = by_slow.closed - slow * impulse,
          .x_per_v = impulse,
          .v_per_gap = impulse,
          .v_per_v = by_slow.kept * by_difference.kept - slow * impulse,
          .gap_kept = by_slow.kept + slow * impulse};
}

/// The Taylor series in tau of a spring's response to an impulse, less its leading factor of tau.
/// Integrated once it is the response to a step, less tau^2, and twice to a ramp, less tau^3.
template <class T, std::size_t terms>
std::array<T, terms> response_series(double zeta, int integrations) {
  std::array<T, terms> series{};
  double before = 0;
  double term = 1;
  for (std::size_t i = 0; i < terms; ++i) {
    const auto n = double(i + 1);
    series[i] = T(term / (integrations > 0 ? n + 1 : 1) / (integrations > 1 ? n + 2 : 1));
    // This follows from putting the series into the spring's equation.
    const double next = -(2 * zeta * n * term + before) / (n * (n + 1));
    before = term;
    term = next;
  }
  return series;
}

/// The weights for an omega of 1, from where a spring is after a unit impulse and a unit step.
template <class Number>
DAMPKIT_INLINE inline Weights<Number> from_responses(Number impulse, Number step, Number zeta) {
  return {.x_per_gap = step,
          .x_per_v = impulse,
          .v_per_gap = impulse,
          .v_per_v = 1 - (step + 2 * zeta * impulse),
          .gap_kept = 1 - step};
}

/// In so short a frame the closed forms lose digits, and six terms of the series are exact.
inline bool is_brief(double zeta, double tau) {
  return tau * larger(1.0, 2 * zeta) < 1.0 / 256;
}

DAMPKIT_NOINLINE inline double brief_series(double zeta, double tau, int integrations) {
  return polynomial(response_series<double, 6>(zeta, integrations), tau);
}

/// Any spring, with time counted in tau, so that omega is 1. Requires a zeta with a finite square,
/// and a tau of 0 or more.
inline Weights<double> solve_spring(double zeta, double time) {
  const double tau = smaller(time, 1e280); // so that it stays finite when multiplied by zeta
  if (is_brief(zeta, tau)) {
    return from_responses(tau * brief_series(zeta, tau, 0), tau * tau * brief_series(zeta, tau, 1),
                          zeta);
  }
  if (zeta < 1) {
    return underdamped_spring(zeta, 1.0, tau);
  }
  return zeta == 1 ? critical_spring(1.0, tau).weights() : overdamped_spring(zeta, tau);
}

} // namespace dampkit::detail
