// The step methods that the chase races against each other.
#pragma once

#include "../decay.hpp"
#include "../detail/coefficients.hpp"

#include <numbers>

namespace dampkit::figures {

enum class Method { fixed, scaled, decay, fraction, sine, sine_euler, ball, ball_euler };

struct Runner {
  double position;
  double velocity;
};

struct Tuning {
  double factor;
  double half_life;
};

// Thrown like this, a ball rises the length of the track in 0.6 s and is back after 1.2 s.
inline constexpr double throw_speed = 20;
inline constexpr double gravity = throw_speed / 0.6;

inline double start_velocity(Method method) {
  return method == Method::ball || method == Method::ball_euler ? throw_speed : 0;
}

/// The usual game-loop step: velocity first, then position with the new velocity.
inline Runner euler_step(Runner runner, double acceleration, double dt) {
  const double velocity = runner.velocity + acceleration * dt;
  return {runner.position + velocity * dt, velocity};
}

/// One frame. The flawed methods are flawed on purpose: `fixed` ignores dt, `scaled` is unclamped.
inline Runner step(Method method, Runner runner, double target, Tuning tuning, double dt) {
  constexpr double undamped_phase = std::numbers::pi / 3;
  const auto [x, v] = runner;
  const double rate = rate_from_half_life(tuning.half_life);
  switch (method) {
  case Method::fixed:
    return {dampkit::lerp(x, target, tuning.factor), 0};
  case Method::scaled:
    return {dampkit::lerp(x, target, rate * dt), 0};
  case Method::decay:
    return {damp(x, target, rate, dt), 0};
  case Method::fraction:
    return {damp_fraction(x, target, decay_factor(rate, 1), dt), 0};
  case Method::sine: {
    const auto c = detail::coefficients(tuning.half_life, 0, undamped_phase, dt);
    return {x + (target - x) * c.closed + v * c.carry, (target - x) * c.pull + v * c.coast};
  }
  case Method::sine_euler: {
    const double omega = undamped_phase / tuning.half_life;
    return euler_step(runner, omega * omega * (target - x), dt);
  }
  case Method::ball:
    return {x + (v - gravity * dt / 2) * dt, v - gravity * dt};
  case Method::ball_euler:
    return euler_step(runner, -gravity, dt);
  }
  return runner;
}

} // namespace dampkit::figures
