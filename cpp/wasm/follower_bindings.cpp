// Followers as JavaScript sees them. It fills the block with numbers, and calls one step on it.
#include "exports.hpp"

#include <dampkit/followers/follow.hpp>
#include <dampkit/followers/gliding.hpp>
#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

namespace {

using namespace dampkit;
using namespace dampkit::detail;

// web/core/followers/block.ts has the same layout, and says what each part is.

/// Room for 2,048 components. The spare entries keep the rows from meeting in the cache.
constexpr std::size_t row_length = 2056;

struct Block {
  double dt, half_life, tolerance, stop_within, trip, damping_ratio, phase, max_speed,
      edge_half_life;
  std::array<double, row_length> value, last_target, velocity, target, placed, low, high, seen;
};

constinit Block block{};

DAMPKIT_INLINE Rows rows_of(std::size_t count, bool is_float) {
  return {count,
          is_float ? precision_of<float> : precision_of<double>,
          block.value.data(),
          block.velocity.data(),
          block.last_target.data(),
          block.target.data(),
          block.trip};
}

DAMPKIT_INLINE Tuning tuning_for(Space space, bool is_spring) {
  Tuning tuning{
      block.half_life, std::nullopt, space, block.max_speed, {block.tolerance, block.stop_within}};
  if (is_spring) {
    tuning.damping_ratio = DampingRatio(block.damping_ratio, block.phase);
  }
  return tuning;
}

void take_in_value(Space space, const Rows& rows) {
  if (!std::equal(rows.value, rows.value + rows.count, block.placed.data())) {
    place(space, rows, block.placed.data());
  }
}

/// Three doubles in linear space, as the last frame left them. Told that much, the compiler keeps
/// them in registers. Like the other steps, it returns whether they have settled.
DAMPKIT_NOINLINE bool follow_vector(bool is_spring, bool tracking) {
  if (is_plain(tuning_for(Space::linear, is_spring), block.dt)) [[likely]] {
    follow_plainly(tuning_for(Space::linear, is_spring), rows_of(3, false), block.dt, tracking);
  } else {
    follow(tuning_for(Space::linear, is_spring), rows_of(3, false), block.placed.data(), block.dt,
           tracking);
  }
  return is_at_rest(rows_of(3, false));
}

bool follow_block(std::size_t count, int space_number, bool is_float, bool is_spring,
                  bool tracking) {
  const auto space = static_cast<Space>(space_number);
  const Rows rows = rows_of(count, is_float);
  take_in_value(space, rows);
  if (count <= 3 && space == Space::linear && !is_float && block.max_speed == infinity<double>) {
    for (std::size_t i = count; i < 3; ++i) {
      block.value[i] = block.velocity[i] = block.last_target[i] = block.target[i] = 0;
    }
    return follow_vector(is_spring, tracking);
  }
  follow(tuning_for(space, is_spring), rows, block.placed.data(), block.dt, tracking);
  return is_at_rest(rows);
}

bool is_settled(std::size_t count, int space) {
  const Rows rows = rows_of(count, false);
  std::copy_n(rows.last_target, count, rows.target);
  take_in_value(static_cast<Space>(space), rows);
  return is_at_rest(rows);
}

void snap_block(std::size_t count, int space, bool is_float) {
  snap(static_cast<Space>(space), rows_of(count, is_float));
}

Gliding gliding(std::size_t count, bool is_float) {
  std::copy_n(block.placed.data(), count, block.value.data());
  return {count,
          rows_of(count, is_float).precision,
          block.value.data(),
          block.velocity.data(),
          block.low.data(),
          block.high.data(),
          block.half_life,
          block.edge_half_life};
}

/// A glide has no last target, and keeps the distance that it has left at the start of that row.
bool glide_block(std::size_t count, bool is_float) {
  const Gliding glide = gliding(count, is_float);
  GlideProgress progress{.trip = block.trip, .left = block.last_target[0]};
  progress.advance(glide, block.target.data(), {block.tolerance, block.stop_within}, block.dt);
  block.trip = progress.trip;
  block.last_target[0] = progress.left;
  return glide.is_at_rest();
}

void land_glide(std::size_t count, bool is_float) {
  gliding(count, is_float).land();
}

void aim_glide(std::size_t count, bool is_float) {
  gliding(count, is_float).aim_at(block.target.data());
}

} // namespace

EMSCRIPTEN_BINDINGS(followers) {
  emscripten::function("follow", &follow_block);
  emscripten::function("followVector", &follow_vector);
  emscripten::function("isSettled", &is_settled);
  emscripten::function("snap", &snap_block);
  emscripten::function("glide", &glide_block);
  emscripten::function("landGlide", &land_glide);
  emscripten::function("aimGlide", &aim_glide);

  export_buffer<double>("blockAddress", "blockLength", block);
  emscripten::constant("defaultTolerance", default_tolerance);
  emscripten::constant("defaultEdgeHalfLife", default_edge_half_life);
}
