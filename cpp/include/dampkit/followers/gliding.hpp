// A glide's frames, over all its components.
#pragma once

#include "../steps/damping_ratio.hpp"
#include "glide_axis.hpp"
#include "landing.hpp"
#include "rows.hpp"

#include <cassert>
#include <cmath>
#include <cstddef>
#include <limits>

namespace dampkit::detail {

inline constexpr double default_edge_half_life = 0.1;

/// What one frame did. A distance is that of the component which has the furthest to go.
struct Travel {
  double before = 0;
  double after = 0;
  bool was_steered = false;
};

/// Each row has `count` entries.
struct Gliding {
  std::size_t count;
  Precision precision;
  double* value;
  double* velocity;
  const double* low;
  const double* high;
  double half_life;
  double edge_half_life;

  /// One frame in which the velocity decays toward `wanted`.
  Travel step(const double* wanted, double dt) const {
    Travel travel;
    for (std::size_t i = 0; i < count; ++i) {
      const GlideAxis axis = axis_at(i);
      travel.before = larger(travel.before, axis.distance_left(motion_at(i)));
      const auto [x, v] = axis.after(motion_at(i), wanted[i], saturate(dt));
      value[i] = storable(x);
      velocity[i] = v;
      const double left = axis.distance_left(motion_at(i));
      const double rounding = std::numeric_limits<double>::epsilon() * std::abs(value[i]);
      travel.after = larger(travel.after, left > rounding + precision.smallest ? left : 0);
      travel.was_steered |= wanted[i] != 0;
    }
    return travel;
  }

  /// Goes to where coasting would end.
  void land() const {
    for (std::size_t i = 0; i < count; ++i) {
      const double end = axis_at(i).destination(motion_at(i));
      value[i] = is_infinite(end) ? end : storable(end);
      velocity[i] = 0;
    }
  }

  /// Takes the velocity that ends there.
  void aim_at(const double* destination) const {
    for (std::size_t i = 0; i < count; ++i) {
      velocity[i] = axis_at(i).velocity_toward(value[i], destination[i]);
    }
  }

  bool is_at_rest() const {
    for (std::size_t i = 0; i < count; ++i) {
      if (velocity[i] != 0 || value[i] < low[i] || value[i] > high[i]) {
        return false;
      }
    }
    return true;
  }

  GlideAxis axis_at(std::size_t i) const {
    const double omega = edge_half_life > 0 ? critical_phase / edge_half_life : infinity<double>;
    return {rate_from_half_life(half_life), omega, low[i], high[i]};
  }

  Motion<double> motion_at(std::size_t i) const { return {value[i], velocity[i]}; }

  double storable(double x) const {
    return dampkit::clamp(x, -precision.largest, precision.largest);
  }
};

/// How far a glide has come, for deciding when it lands.
struct GlideProgress {
  double trip = 0;
  double left = 0; ///< How far it had still to go after its last frame

  /// One frame of the glide, which lands if it has come near enough to its end.
  void advance(const Gliding& gliding, const double* wanted, const Landing& landing, double dt) {
    assert(is_number(dt) && "dampkit: dt must not be NaN");
    if (dt <= 0) {
      return;
    }
    const Travel travel = gliding.step(wanted, dt);
    // Whatever the user did to change the distance, such as a gentler flick, starts a new trip.
    // Rounding the velocity to a float does not.
    const bool is_same_trip = std::abs(travel.before - left) <= 1e-6 * left;
    const bool goes_on = travel.was_steered || is_infinite(travel.after);
    left = is_infinite(travel.after) ? 0 : travel.after;
    trip = travel.was_steered ? 0 : saturate(larger(is_same_trip ? trip : 0, travel.before));
    if (!goes_on && travel.after <= landing.reach(trip)) {
      gliding.land();
      trip = 0;
    }
  }
};

} // namespace dampkit::detail
