// What ties a spring's half-life to its frequency.
#pragma once

#include "spring.hpp"

#include <cassert>
#include <cmath>
#include <numbers>
#include <type_traits>

namespace dampkit {
namespace detail {

/// The tau at which (1 + tau) exp(-tau) is a half.
inline constexpr double critical_phase = 1.6783469900166607;

/// Past this damping ratio a spring moves like plain decay, to every digit of a double.
inline constexpr double max_damping_ratio = 1e15;

/// The tau at which a spring from rest has covered half the distance.
inline double half_life_phase(double zeta) {
  // Newton's method, from a guess that is exact for no damping and for infinite damping.
  double tau = std::numbers::pi / 3 + 2 * std::numbers::ln2 * zeta;
  for (int i = 0; i < 6; ++i) {
    const Weights<double> weights = solve_spring(zeta, tau);
    const double excess = (weights.x_per_gap - 0.5) / weights.v_per_gap;
    if (std::abs(excess) < 1e-15 * tau) {
      break;
    }
    tau -= excess;
  }
  return tau;
}

} // namespace detail

/// How a spring is damped. Below 1 it overshoots, 1 is critical, and above 1 it drags. Making one
/// for any ratio but 1 takes as long as twenty steps, so keep it.
class DampingRatio {
public:
  /// Critical damping.
  constexpr DampingRatio() = default;

  /// Requires a finite ratio of 0 or more. A plain number converts, so it works wherever this does.
  template <class Number>
    requires std::is_arithmetic_v<Number>
  DampingRatio(Number ratio)
      : zeta_(detail::smaller(static_cast<double>(ratio), detail::max_damping_ratio)) {
    assert(zeta_ >= 0 && "dampkit: a damping ratio must be 0 or more, and not NaN");
    if (zeta_ != 1) {
      phase_ = detail::half_life_phase(zeta_);
    }
  }

  /// One that was solved before, from its `value()` and `phase()`.
  constexpr DampingRatio(double value, double phase)
      : zeta_(detail::smaller(value, detail::max_damping_ratio)), phase_(phase) {}

  DAMPKIT_INLINE constexpr double value() const { return zeta_; }

  /// The spring's natural frequency, in radians a second, times its half-life.
  DAMPKIT_INLINE constexpr double phase() const { return phase_; }

private:
  double zeta_ = 1;
  double phase_ = detail::critical_phase;
};

} // namespace dampkit
