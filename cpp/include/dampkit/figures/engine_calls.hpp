// What the lab needs to run a reader's code, beyond the library's own lerp, clamp and damp.
#pragma once

#include "../support/limits.hpp"

#include <cmath>

namespace dampkit::figures {

/// Goes at most `reach`, and stops on the target.
inline double move_toward(double current, double target, double reach) {
  const double gap = target - current;
  return std::abs(gap) <= reach ? target : current + (gap < 0 ? -reach : reach);
}

/// Unity's SmoothDamp with no speed limit: a critically damped spring, with a cubic in place of
/// exp, that stops where it would pass the target.
inline double smooth_damp(double current, double target, double& velocity, double smooth_time,
                          double dt) {
  const double omega = 2 / detail::larger(smooth_time, 1e-4);
  const double x = omega * dt;
  const double left = 1 / (1 + x * (1 + x * (0.48 + x * 0.235)));
  const double offset = current - target;
  const double push = (velocity + omega * offset) * dt;
  const double next = (offset + push) * left;
  const bool passes = offset * next < 0;
  velocity = passes ? 0 : (velocity - omega * push) * left;
  return passes ? target : target + next;
}

} // namespace dampkit::figures
