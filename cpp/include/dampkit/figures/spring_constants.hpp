// The inverses of `to_spring`, for the tuner to show.
#pragma once

#include "../convert.hpp"

namespace dampkit::figures {

/// With a mass of 1.
inline PhysicalSpring physical_spring(double half_life, double damping_ratio) {
  const double omega = DampingRatio(damping_ratio).phase() / half_life;
  return {omega * omega, 2 * damping_ratio * omega};
}

inline TimedSpring timed_spring(double half_life, double damping_ratio) {
  const double bounce = damping_ratio > 1 ? 1 / damping_ratio - 1 : 1 - damping_ratio;
  return {half_life / to_spring(TimedSpring{1, bounce}).half_life, bounce};
}

} // namespace dampkit::figures
