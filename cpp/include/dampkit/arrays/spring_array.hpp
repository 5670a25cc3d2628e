// `SpringStep` on whole arrays.
#pragma once

#include "../steps/spring_step.hpp"
#include "../support/lanes.hpp"
#include "groups.hpp"
#include "lane_solvers.hpp"

#include <array>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <iterator>
#include <type_traits>

namespace dampkit {
namespace detail {

template <class V>
struct Springs {
  using G = Group<V>;
  using T = typename G::T;
  using L = Lanes<T>;

  V* positions;
  V* velocities;
  const Targets<V>& targets;
  std::size_t count;
  double dt;
  DampingRatio ratio;

  void step(double half_life) const {
    const MoveToward<T> move{any_spring_weights<T>(half_life, dt, ratio)};
    const auto move_lanes = [weights = in_every_lane(move.weights), from_target = move.from_target](
                                L x, L v, L target, std::size_t) DAMPKIT_INLINE {
      return weights.apply(x, v, target - x, target, from_target);
    };
    std::size_t i = 0;
    for (; i + G::size <= count; i += G::size) {
      move_group(i, move_lanes);
    }
    for (; i < count; ++i) {
      each_component(move, positions[i], velocities[i], *targets.at(i));
    }
  }

  void step(const T* half_lives) const {
    if (!suits_lanes(dt) || ratio.value() > SpringInLanes<T>::largest_ratio) {
      move_singly(half_lives, 0, count);
    } else if (ratio.value() == 1) {
      step_critically(half_lives);
    } else {
      step_at_any_ratio(half_lives);
    }
  }

  void step_critically(const T* half_lives) const {
    const L frame_time = in_every_lane(T(dt));
    const auto solve = [=](L half_life) DAMPKIT_INLINE {
      const L omega = T(critical_phase) / half_life;
      return std::array{omega, decay_in_lanes<T>(omega * frame_time).kept};
    };
    const auto move = [=](const std::array<L, 2>& frame, L x, L v, L target,
                          std::size_t part) DAMPKIT_INLINE {
      return CriticalSpring<L>{G::spread(frame[0], part), frame_time, G::spread(frame[1], part)}
          .apply(x, v, target);
    };
    step_in_groups(half_lives, T(dt / 32), T(dt * 1024), solve, move);
  }

  void step_at_any_ratio(const T* half_lives) const {
    const SpringInLanes<T> spring(ratio);
    const auto solve = [&spring, frame_time = T(dt), over_phase = T(1 / ratio.phase())](L half_life)
                           DAMPKIT_INLINE {
                             const L over_omega = half_life * over_phase;
                             const L omega = 1 / over_omega;
                             return spring.solve(omega * frame_time).sped_up(omega, over_omega);
                           };
    const auto move = [](const Weights<L>& each, L x, L v, L target,
                         std::size_t part) DAMPKIT_INLINE {
      const auto weights =
          each.converted([part](L w) DAMPKIT_INLINE { return G::spread(w, part); });
      return weights.apply(x, v, target - x, target, false);
    };
    step_in_groups(half_lives, T(dt / SpringInLanes<T>::longest_frame), T(dt * 1e9), solve, move);
  }

  /// A group with a half-life that is not from `shortest` to `longest` is left to the scalar step.
  template <class Solve, class Move>
  DAMPKIT_INLINE void step_in_groups(const T* half_lives, T shortest, T longest, Solve solve,
                                     Move move) const {
    const auto solve_at = [=](std::size_t i)
                              DAMPKIT_INLINE { return solve(Group<T>::load(half_lives + i, 0)); };
    const auto move_at = [=, self = *this](std::size_t i, const auto& frame) DAMPKIT_INLINE {
      if (!all_between(Group<T>::load(half_lives + i, 0), shortest, longest)) {
        return false;
      }
      self.move_group(i, [&](L x, L v, L target, std::size_t part)
                             DAMPKIT_INLINE { return move(frame, x, v, target, part); });
      return true;
    };
    each_group<V>(count, solve_at, move_at,
                  [&](std::size_t first, std::size_t end) { move_singly(half_lives, first, end); });
  }

  template <class Move>
  DAMPKIT_INLINE void move_group(std::size_t i, Move move) const {
    V* const x = positions + i;
    V* const v = velocities + i;
    const V* const target = targets.at(i);
    unrolled<G::parts>([&](auto part) DAMPKIT_INLINE {
      const Motion<L> next = move(G::load(x, part), G::load(v, part), G::load(target, part), part);
      G::store(x, part, zero_if_tiny<T>(next.x));
      G::store(v, part, zero_if_tiny<T>(next.v));
    });
    G::assert_no_nan(x);
  }

  DAMPKIT_NOINLINE void move_singly(const T* half_lives, std::size_t first, std::size_t end) const {
    for (std::size_t i = first; i < end; ++i) {
      const MoveToward<T> move{any_spring_weights<T>(widen(half_lives[i]), dt, ratio)};
      each_component(move, positions[i], velocities[i], *targets.at(i));
    }
  }
};

} // namespace detail

/// `SpringStep(half_life, dt, ratio).toward` on every element, in place.
///
/// The arrays are contiguous ranges of one length, such as a `std::vector` or a `std::span`, of
/// floats, doubles or vectors. `targets` may be one value for all. `half_life` is one number, or a
/// range with one for each element.
template <class Positions, class Velocities, class HalfLife, class Seconds,
          class V = detail::ElementOf<Positions>>
void spring_array(Positions&& positions, Velocities&& velocities,
                  const Like<detail::Targets<V>>& targets, const HalfLife& half_life, Seconds dt,
                  DampingRatio ratio = {}) {
  const std::size_t count = std::size(positions);
  assert(std::size(velocities) == count && "dampkit: velocities must have the length of positions");
  assert(targets.fits(count) && "dampkit: targets must have the length of positions");
  const detail::Springs<V> springs{
      std::data(positions), std::data(velocities), targets, count, detail::widen(dt), ratio};
  if constexpr (std::is_arithmetic_v<HalfLife>) {
    springs.step(detail::widen(half_life));
  } else {
    assert(std::size(half_life) == count &&
           "dampkit: half-lives must have the length of positions");
    springs.step(std::data(half_life));
  }
}

} // namespace dampkit
