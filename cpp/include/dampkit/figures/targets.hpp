// What the camera and turret figures aim at.
#pragma once

#include "../rotation.hpp"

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
  const double yaw = -bearing * degree / 2;
  const double pitch = elevation * degree / 2;
  return {std::cos(yaw) * std::sin(pitch), std::sin(yaw) * std::cos(pitch),
          -std::sin(yaw) * std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

/// The bearing of a point on the ground, in degrees.
inline double bearing_of(double x, double z) {
  return std::atan2(x, -z) / degree;
}

/// The turn that takes one orientation to the other, in degrees.
inline double degrees_between(const Quaternion<double>& a, const Quaternion<double>& b) {
  return 2 * detail::Arc<double>(a, b).angle / degree;
}

} // namespace dampkit::figures
