// What the camera and turret figures aim at.
#pragma once

#include "../steps/rotation.hpp"

#include <cmath>
#include <numbers>

namespace dampkit::figures {

/// A target that swings between -3 and 3, once every two seconds.
inline double sway(double seconds) {
  return 3 * std::sin(std::numbers::pi * seconds);
}

inline constexpr double degree = std::numbers::pi / 180;

/// Turns a barrel that points along -z: clockwise seen from +y, then upward. In degrees.
inline Quaternion<double> aim(double bearing, double elevation) {
  return detail::product(detail::from_rotation_vector<double>({0, -bearing * degree, 0}),
                         detail::from_rotation_vector<double>({elevation * degree, 0, 0}));
}

/// The bearing of a point on the ground, in degrees.
inline double bearing_of(double x, double z) {
  return std::atan2(x, -z) / degree;
}

/// The turn that takes one orientation to the other, in degrees.
inline double degrees_between(const Quaternion<double>& a, const Quaternion<double>& b) {
  const auto turn = detail::turn_between(detail::unit(a), detail::unit(b));
  return detail::length(detail::to_rotation_vector(turn)) / degree;
}

} // namespace dampkit::figures
