// `damp` on whole arrays.
#pragma once

#include "../steps/decay.hpp"
#include "../support/lanes.hpp"
#include "groups.hpp"
#include "lane_solvers.hpp"

#include <cassert>
#include <cstddef>
#include <iterator>
#include <type_traits>

namespace dampkit {
namespace detail {

template <class V>
struct Dampers {
  using G = Group<V>;
  using T = typename G::T;
  using L = Lanes<T>;

  V* values;
  const Targets<V>& targets;
  std::size_t count;
  double dt;

  void step(double rate) const {
    const Decay<double> decay = decay_by(exponent(rate, dt));
    const bool from_target = decay.closed > 0.5;
    const L weight = in_every_lane(T(from_target ? -decay.kept : decay.closed));
    const auto anchor = [from_target](L x, L target, L)
                            DAMPKIT_INLINE { return from_target ? target : x; };
    const Dampers self = *this; // A copy can stay in registers, whatever is stored.
    std::size_t i = 0;
    for (; i + G::size <= self.count; i += G::size) {
      self.move_group(i, weight, anchor);
    }
    move_singly(i, count, [decay](std::size_t) { return decay; });
  }

  void step(const T* rates) const {
    const auto step_singly = [&](std::size_t first, std::size_t end) {
      move_singly(first, end,
                  [&](std::size_t i) { return decay_by(exponent(widen(rates[i]), dt)); });
    };
    if (!suits_lanes(dt)) {
      step_singly(0, count);
      return;
    }
    const auto solve = [rates, frame_time = T(dt)](std::size_t i) DAMPKIT_INLINE {
      const auto [closed, kept] = decay_in_lanes<T>(Group<T>::load(rates + i, 0) * frame_time);
      return closed > T(0.5) ? -kept : closed;
    };
    const auto move = [self = *this, rates, fastest = T(32 / dt)](std::size_t i,
                                                                  L weight) DAMPKIT_INLINE {
      const auto anchor = [](L x, L target, L w) DAMPKIT_INLINE { return w < 0 ? target : x; };
      const bool is_in_range = all_between(Group<T>::load(rates + i, 0), T(0), fastest);
      if (is_in_range) {
        self.move_group(i, weight, anchor);
      }
      return is_in_range;
    };
    each_group<V>(count, solve, move, step_singly);
  }

  /// Each element moves from its nearer end: from its value by the share closed, or from its target
  /// by minus the share kept. So nothing overflows or passes its target.
  template <class Anchor>
  DAMPKIT_INLINE void move_group(std::size_t i, L weights, Anchor anchor) const {
    V* const group = values + i;
    const V* const target_group = targets.at(i);
    unrolled<G::parts>([&](auto part) DAMPKIT_INLINE {
      const L weight = G::spread(weights, part);
      const L target = G::load(target_group, part);
      const L x = arrived_if_denormal(G::load(group, part), target);
      G::store(group, part, anchor(x, target, weight) + (target * weight - x * weight));
    });
    G::assert_no_nan(group);
  }

  template <class DecayAt>
  DAMPKIT_NOINLINE void move_singly(std::size_t first, std::size_t end, DecayAt decay_at) const {
    for (std::size_t i = first; i < end; ++i) {
      const auto move = [decay = decay_at(i)](T& x, T target) {
        x = T(decayed(double(arrived_if_denormal(x, target)), double(target), decay));
      };
      each_component(move, values[i], *targets.at(i));
    }
  }

  /// A value on its way to 0 would otherwise stay among the denormals, which are slow.
  template <class Number>
  DAMPKIT_INLINE static Number arrived_if_denormal(Number x, Number target) {
    return ((magnitude(x) < smallest_normal<T>)&(target == 0)) ? target : x;
  }
};

} // namespace detail

/// `damp` on every element, in place.
///
/// The arrays are contiguous ranges of one length, such as a `std::vector` or a `std::span`, of
/// floats, doubles or vectors. `targets` may be one value for all. `rate` is one number, or a range
/// with one for each element.
template <class Values, class Rate, class Seconds, class V = detail::ElementOf<Values>>
void damp_array(Values&& values, const Like<detail::Targets<V>>& targets, const Rate& rate,
                Seconds dt) {
  const std::size_t count = std::size(values);
  assert(targets.fits(count) && "dampkit: targets must have the length of values");
  const detail::Dampers<V> dampers{std::data(values), targets, count, detail::widen(dt)};
  if constexpr (std::is_arithmetic_v<Rate>) {
    dampers.step(detail::widen(rate));
  } else {
    assert(std::size(rate) == count && "dampkit: rates must have the length of values");
    dampers.step(std::data(rate));
  }
}

} // namespace dampkit
