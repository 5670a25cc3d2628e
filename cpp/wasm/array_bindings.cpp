// Arrays as JavaScript sees them. It copies a batch into these buffers, steps it and copies it
// back.
#include "exports.hpp"

#include <dampkit/arrays/damp_array.hpp>
#include <dampkit/arrays/spring_array.hpp>
#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace {

using namespace dampkit;

struct Vec3 {
  float x, y, z;
};

/// Smaller costs more calls, and larger falls out of the cache.
constexpr std::size_t batch_floats = 3072;

struct Batch {
  std::array<float, batch_floats> values, velocities, targets, tunings;
};

alignas(16) constinit Batch batch{};

template <class Item>
std::span<Item> items_in(std::array<float, batch_floats>& floats, std::size_t count) {
  return {reinterpret_cast<Item*>(floats.data()), count};
}

/// Calls `step(values, velocities, targets, tunings)`, for items that have a tuning each.
template <class Step>
void step_items(std::size_t items, std::size_t item_size, Step step) {
  const auto step_as = [&]<class Item>(Item, std::size_t count) {
    step(items_in<Item>(batch.values, count), items_in<Item>(batch.velocities, count),
         items_in<Item>(batch.targets, count), items_in<float>(batch.tunings, count));
  };
  if (item_size == 3) {
    step_as(Vec3{}, items);
    return;
  }
  // Any other size goes float by float, so each float needs a copy of its item's tuning.
  for (std::size_t item = items; item_size > 1 && item-- > 0;) {
    std::fill_n(&batch.tunings[item * item_size], item_size, float(batch.tunings[item]));
  }
  step_as(float{}, items * item_size);
}

void damp_all(std::size_t floats, double rate, double dt) {
  damp_array(items_in<float>(batch.values, floats), items_in<float>(batch.targets, floats), rate,
             dt);
}

void damp_each(std::size_t items, std::size_t item_size, bool by_half_life, double dt) {
  for (float& tuning : items_in<float>(batch.tunings, by_half_life ? items : 0)) {
    tuning = rate_from_half_life(tuning);
  }
  step_items(items, item_size, [dt](auto values, auto, auto targets, auto rates) {
    damp_array(values, targets, rates, dt);
  });
}

void spring_all(std::size_t floats, double half_life, double ratio, double phase, double dt) {
  spring_array(items_in<float>(batch.values, floats), items_in<float>(batch.velocities, floats),
               items_in<float>(batch.targets, floats), half_life, dt, {ratio, phase});
}

void spring_each(std::size_t items, std::size_t item_size, double ratio, double phase, double dt) {
  step_items(items, item_size, [=](auto values, auto velocities, auto targets, auto half_lives) {
    spring_array(values, velocities, targets, half_lives, dt, {ratio, phase});
  });
}

} // namespace

EMSCRIPTEN_BINDINGS(arrays) {
  export_buffer<float>("batchAddress", "batchLength", batch);
  emscripten::function("dampAll", &damp_all);
  emscripten::function("dampEach", &damp_each);
  emscripten::function("springAll", &spring_all);
  emscripten::function("springEach", &spring_each);
}
