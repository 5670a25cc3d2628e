// What the figures and frameRateSpread need beyond the public library.
#include "exports.hpp"
#include "scratch.hpp"

#include <dampkit/figures/chase.hpp>
#include <dampkit/figures/engine_calls.hpp>
#include <dampkit/figures/frame_clock.hpp>
#include <dampkit/figures/game.hpp>
#include <dampkit/figures/spring_constants.hpp>
#include <dampkit/figures/targets.hpp>
#include <emscripten/bind.h>

namespace {

using namespace dampkit;
using namespace dampkit::figures;

double frame_end(double fps, double jitter, double hitch, double frame) {
  return FrameClock{fps, jitter, hitch}.end(static_cast<int>(frame));
}

double frame_count(double fps, double jitter, double hitch, double duration) {
  return FrameClock{fps, jitter, hitch}.count(duration);
}

double whole_frames(double fps, double jitter, double hitch, double time) {
  return FrameClock{fps, jitter, hitch}.whole(time);
}

double chase_start_velocity(int method, double half_life) {
  return start_velocity(static_cast<Method>(method), half_life);
}

/// Returns the new position, and leaves the new velocity in `scratch::second_result`.
double chase_step(int method, double position, double velocity, double target, double factor,
                  double half_life, double damping_ratio, double phase, double dt) {
  const Runner next = step(static_cast<Method>(method), {position, velocity}, target,
                           {factor, half_life, {damping_ratio, phase}}, dt);
  scratch::second_result = next.velocity;
  return next.position;
}

// These return the first constant, and leave the second in `scratch::second_result`.

double stiffness_of(double half_life, double damping_ratio) {
  const PhysicalSpring spring = physical_spring(half_life, damping_ratio);
  scratch::second_result = spring.damping;
  return spring.stiffness;
}

double duration_of(double half_life, double damping_ratio) {
  const TimedSpring spring = timed_spring(half_life, damping_ratio);
  scratch::second_result = spring.bounce;
  return spring.duration;
}

/// Returns the new position, and leaves the new velocity in `scratch::second_result`.
double smooth_damp_step(double current, double target, double velocity, double smooth_time,
                        double dt) {
  scratch::second_result = velocity;
  return smooth_damp(current, target, scratch::second_result, smooth_time, dt);
}

void aim_quaternion(double bearing, double elevation) {
  scratch::quaternions[0] = aim(bearing, elevation);
}

void slerp_quaternions(double factor) {
  auto& [current, target] = scratch::quaternions;
  current = detail::slerp(current, target, factor);
}

double degrees_between_quaternions() {
  return degrees_between(scratch::quaternions[0], scratch::quaternions[1]);
}

} // namespace

EMSCRIPTEN_BINDINGS(figures) {
  using emscripten::function;

  export_number("method_fixed", Method::fixed);
  export_number("method_scaled", Method::scaled);
  export_number("method_decay", Method::decay);
  export_number("method_fraction", Method::fraction);
  export_number("method_sine", Method::sine);
  export_number("method_sine_euler", Method::sine_euler);
  export_number("method_ball", Method::ball);
  export_number("method_ball_euler", Method::ball_euler);
  export_number("method_spring", Method::spring);
  export_number("method_spring_euler", Method::spring_euler);
  export_number("method_friction", Method::friction);
  export_number("method_friction_fixed", Method::friction_fixed);

  function("frameEnd", &frame_end);
  function("frameCount", &frame_count);
  function("wholeFrames", &whole_frames);
  function("chaseStartVelocity", &chase_start_velocity);
  function("chaseStep", &chase_step);
  function("moveToward", &move_toward);
  function("smoothDamp", &smooth_damp_step);
  function("sway", &sway);
  function("stiffnessOf", &stiffness_of);
  function("durationOf", &duration_of);
  function("autopilotLane", &autopilot_lane);
  function("autopilotPace", &autopilot_pace);
  function("bearingOf", &bearing_of);
  function("aimQuaternion", &aim_quaternion);
  function("slerpQuaternions", &slerp_quaternions);
  function("degreesBetweenQuaternions", &degrees_between_quaternions);
}
