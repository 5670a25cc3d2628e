// Decay never quite arrives, so a follower that is close enough to a still target lands on it.
#pragma once

#include "../support/inlining.hpp"
#include "../support/limits.hpp"
#include "rows.hpp"

#include <cmath>
#include <cstddef>
#include <limits>

namespace dampkit::detail {

inline constexpr double default_tolerance = 1e-4;

/// How close is close enough: this share of the trip, plus this distance. The trip is the furthest
/// that a follower has been from its present target.
struct Landing {
  double tolerance;
  double distance;

  DAMPKIT_INLINE double reach(double trip) const { return tolerance * trip + distance; }
};

/// Measures the way to the target, by the component that has the furthest to go.
struct Ruler {
  /// A spring that swings through its target has not arrived, so a speed times this is a distance.
  double over_omega;
  double decay;          ///< The frame shrinks the motion by a factor of exp(-decay)
  double least_size = 0; ///< Rounding is relative to the size of the target, plus this

  DAMPKIT_INLINE double distance(const Rows& rows) const {
    double furthest = distance(rows, 0);
    DAMPKIT_UNROLL
    for (std::size_t i = 1; i < rows.count; ++i) {
      furthest = larger(furthest, distance(rows, i));
    }
    return furthest;
  }

  /// What rounding would keep it from closing does not count.
  DAMPKIT_INLINE bool is_within(const Rows& rows, double reach) const {
    const double noise = rounding_noise(rows.precision);
    DAMPKIT_UNROLL
    for (std::size_t i = 0; i < rows.count; ++i) {
      const double rounding = noise * (std::abs(rows.target[i]) + least_size);
      if (distance(rows, i) > reach + larger(rounding, rows.precision.smallest)) [[likely]] {
        return false;
      }
    }
    return true;
  }

  DAMPKIT_INLINE double distance(const Rows& rows, std::size_t i) const {
    return larger(std::abs(rows.target[i] - rows.value[i]),
                  std::abs(rows.velocity[i]) * over_omega);
  }

  DAMPKIT_INLINE double rounding_noise(const Precision& precision) const {
    // A frame that closes a share s of the gap stalls once the gap is about 1 / s roundings wide. A
    // frame too short to get anywhere is not a stall, and a float's own rounding is always wider.
    constexpr double epsilon = std::numeric_limits<double>::epsilon();
    const bool may_stall = precision.epsilon == epsilon && decay > 1e-6;
    return may_stall ? 4 * epsilon / smaller(decay, 1.0) : precision.epsilon / 2;
  }
};

DAMPKIT_INLINE inline void land(const Rows& rows) {
  for (std::size_t i = 0; i < rows.count; ++i) {
    rows.value[i] = rows.last_target[i];
    rows.velocity[i] = 0;
  }
  rows.trip = 0;
}

} // namespace dampkit::detail
