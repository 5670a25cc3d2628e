// The library as JavaScript sees it. Arguments arrive checked; see web/core.
#include "kernels.hpp"
#include "scratch.hpp"

#include <dampkit/dampkit.hpp>
#include <emscripten/bind.h>

#include <algorithm>
#include <span>
#include <utility>

namespace {

using namespace dampkit;

EMSCRIPTEN_DECLARE_VAL_TYPE(Float32Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Float64Array);

template <auto& buffer>
Float32Array view_floats() {
  return Float32Array(emscripten::val(emscripten::typed_memory_view(buffer.size(), buffer.data())));
}

template <auto& buffer>
Float64Array view_doubles() {
  const auto* doubles = reinterpret_cast<const double*>(buffer.data());
  const std::size_t count = sizeof buffer / sizeof(double);
  return Float64Array(emscripten::val(emscripten::typed_memory_view(count, doubles)));
}

template <auto convert>
double convert_kind(int kind, double value, double fps) {
  return convert(static_cast<Kind>(kind), value, fps);
}

/// The module is built for size, but this is called too often for that.
[[gnu::flatten]] double damp_inlined(double current, double target, double rate, double dt) {
  return damp(current, target, rate, dt);
}

void damp_quaternions(double rate, double dt) {
  auto& [current, target] = scratch::quaternions;
  current = damp_quaternion(current, target, rate, dt);
}

void damp_batch(std::size_t count, double rate, double dt) {
  kernels::damp_shared(scratch::values.data(), scratch::targets.data(), count,
                       static_cast<float>(damp(1.0, 0, rate, dt)),
                       static_cast<float>(decay_factor(rate, dt)));
}

void damp_batch_each(std::size_t count, double dt) {
  using namespace scratch;
  if (dt > 1e-30 && dt < 1e30) {
    kernels::shares_from_rates(rates.data(), kept.data(), count, dt);
    kernels::damp_each(values.data(), targets.data(), kept.data(), rates.data(), count);
    return;
  }
  for (std::size_t i = 0; i < count; ++i) {
    values[i] =
        std::isnan(rates[i]) ? rates[i] : float(damp<double>(values[i], targets[i], rates[i], dt));
  }
}

bool any_negative_rate(std::size_t count) {
  std::fill_n(scratch::rates.data() + count, -count % kernels::stride, 0.0F);
  return kernels::any_negative(scratch::rates.data(), count);
}

// A follower's frame is one or more batches of axes, then one call of `lands`.
detail::Progress progress;

template <class Step>
void advance_axes(std::size_t count, const Step& step, bool tracking, bool stored_as_float) {
  const std::span axes(scratch::axes.data(), count);
  if (stored_as_float) {
    detail::advance<float>(axes, step, tracking, progress);
  } else {
    detail::advance<double>(axes, step, tracking, progress);
  }
}

void advance_damper(std::size_t count, double half_life, double dt, bool tracking,
                    bool stored_as_float) {
  advance_axes(count, detail::DamperStep(half_life, dt), tracking, stored_as_float);
}

void advance_spring(std::size_t count, double half_life, double damping_ratio, double phase,
                    double dt, bool tracking, bool stored_as_float) {
  advance_axes(count, detail::SpringStep(half_life, damping_ratio, phase, dt), tracking,
               stored_as_float);
}

/// Leaves the new move in `scratch::extra`.
bool lands(double move, double tolerance) {
  scratch::extra[0] = move;
  return std::exchange(progress, {}).lands(scratch::extra[0], tolerance);
}

} // namespace

EMSCRIPTEN_BINDINGS(library) {
  using emscripten::function;

  emscripten::register_type<Float32Array>("Float32Array");
  emscripten::register_type<Float64Array>("Float64Array");
  function("values", &view_floats<scratch::values>);
  function("targets", &view_floats<scratch::targets>);
  function("rates", &view_floats<scratch::rates>);
  function("axes", &view_doubles<scratch::axes>);
  function("quaternions", &view_doubles<scratch::quaternions>);
  function("extra", &view_doubles<scratch::extra>);

  function("lerp", &dampkit::lerp<double>);
  function("clamp", &dampkit::clamp<double>);
  function("clamp01", &clamp01<double>);
  function("inverseLerp", &inverse_lerp<double>);
  function("remap", &remap<double>);

  function("decayFactor", &decay_factor<double>);
  function("damp", &damp_inlined);
  function("dampFraction", &damp_fraction<double>);
  function("dampMoving", &damp_moving<double>);
  function("rateFromHalfLife", &rate_from_half_life<double>);
  function("halfLifeFromRate", &half_life_from_rate<double>);
  function("remainingAfter", &remaining_after<double>);
  function("iterativeLerp", &iterative_lerp<double>);
  function("framesToClose", &frames_to_close<double>);

  function("toHalfLife", &convert_kind<to_half_life<double>>);
  function("fromHalfLife", &convert_kind<from_half_life<double>>);

  function("dampAngle", &damp_angle<double>);
  function("dampQuaternions", &damp_quaternions);

  function("dampBatch", &damp_batch);
  function("dampBatchEach", &damp_batch_each);
  function("anyNegativeRate", &any_negative_rate);

  function("halfLifePhase", &detail::half_life_phase);
  function("advanceDamper", &advance_damper);
  function("advanceSpring", &advance_spring);
  function("lands", &lands);
}
