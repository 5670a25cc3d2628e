// Walks arrays of numbers or vectors a group at a time. A group has one element for each SIMD lane.
#pragma once

#include "../support/components.hpp"
#include "../support/lanes.hpp"

#include <array>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <type_traits>
#include <utility>

namespace dampkit::detail {

template <class Range>
using ElementOf = std::remove_cvref_t<decltype(*std::data(std::declval<Range&>()))>;

template <class Range, class Element>
concept RangeOf = std::same_as<ElementOf<Range>, Element>;

/// The numbers of one group, as `parts` sets of lanes.
template <class V>
struct Group {
  using T = typename Components<V>::Scalar;
  static constexpr std::size_t size = lane_count<T>;
  static constexpr std::size_t parts = Components<V>::count;

  /// Vectors that hold nothing else are read as they lie: xyzx, yzxy, zxyz. Others are gathered
  /// by component: xxxx, yyyy, zzzz.
  static constexpr bool is_packed =
      std::floating_point<V> ||
      (NamedMembers<V> && std::is_trivially_copyable_v<V> && sizeof(V) == parts * sizeof(T));

  DAMPKIT_INLINE static Lanes<T> load(const V* group, std::size_t part) {
    if constexpr (is_packed) {
      Lanes<T> lanes;
      std::memcpy(&lanes, reinterpret_cast<const char*>(group) + part * sizeof lanes, sizeof lanes);
      return lanes;
    } else {
      return lanes_from<T>([=](std::size_t i) DAMPKIT_INLINE {
        return Components<V>::at(const_cast<V&>(group[i]), part);
      });
    }
  }

  DAMPKIT_INLINE static void store(V* group, std::size_t part, Lanes<T> lanes) {
    if constexpr (is_packed) {
      std::memcpy(reinterpret_cast<char*>(group) + part * sizeof lanes, &lanes, sizeof lanes);
    } else {
      unrolled<size>([&](auto i)
                         DAMPKIT_INLINE { Components<V>::at(group[i], part) = lane(lanes, i); });
    }
  }

  /// An optimised build does not look, even with assertions on, as that would take a fifth longer.
  DAMPKIT_INLINE static void assert_no_nan([[maybe_unused]] const V* group) {
#ifndef __OPTIMIZE__
    for (std::size_t part = 0; part < parts; ++part) {
      assert(!any_lane(load(group, part) != load(group, part)) &&
             "dampkit: a value, velocity or target must not be NaN");
    }
#endif
  }

  /// Lines up one number for each element with that part's lanes.
  DAMPKIT_INLINE static Lanes<T> spread(Lanes<T> per_element, std::size_t part) {
    return lanes_from<T>([=](std::size_t i) DAMPKIT_INLINE {
      return lane(per_element, is_packed ? (part * size + i) / parts : i);
    });
  }
};

/// The targets of an array call: a range with one for each element, or one value for all.
template <class V>
class Targets {
public:
  template <RangeOf<V> Range>
  Targets(const Range& each) : first_(std::data(each)), size_(std::size(each)), stride_(1) {}

  /// It is copied, so it may be one of the elements that are about to move.
  Targets(const V& for_all) : Targets(for_all, std::make_index_sequence<Group<V>::size>{}) {}

  /// As in `spring_array(positions, velocities, {0, 1, 0}, half_life, dt)`.
  template <class... Numbers>
    requires(sizeof...(Numbers) > 1)
  Targets(Numbers... components) : Targets(V{typename Group<V>::T(components)...}) {}

  Targets(const Targets&) = delete;

  bool fits(std::size_t count) const { return stride_ == 0 || size_ == count; }

  /// A whole group may be read from here.
  DAMPKIT_INLINE const V* at(std::size_t i) const { return first_ + i * stride_; }

private:
  template <std::size_t... i>
  Targets(const V& for_all, std::index_sequence<i...>)
      : copies_{(void(i), for_all)...}, first_(copies_.data()) {}

  std::array<V, Group<V>::size> copies_{};
  const V* first_;
  std::size_t size_ = 0;
  std::size_t stride_ = 0;
};

/// Whether every lane is at least `low`, and under `high`. A NaN is not.
template <class L, class T>
DAMPKIT_INLINE inline bool all_between(L lanes, T low, T high) {
  return !any_lane(((lanes >= low) & (lanes < high)) == 0);
}

/// Whether a frame's length, and its products with ordinary rates, are well within a float's range.
inline bool suits_lanes(double dt) {
  return dt > 1e-12 && dt < 1e12;
}

/// Steps `count` elements. For the group at index i, `solve(i)` finds the frame, and `move(i,
/// frame)` applies it or returns false. `move_singly(first, end)` steps the elements that are left.
template <class V, class Solve, class Move, class MoveSingly>
DAMPKIT_INLINE inline void each_group(std::size_t count, Solve solve, Move move,
                                      MoveSingly move_singly) {
  // Solving is one long chain of operations. Several solved in a row overlap in the processor.
  constexpr std::size_t size = Group<V>::size;
  std::array<decltype(solve(count)), 8> frames;
  std::size_t i = 0;
  while (i < count) {
    const std::size_t groups = smaller(frames.size(), (count - i) / size);
    for (std::size_t group = 0; group < groups; ++group) {
      frames[group] = solve(i + group * size);
    }
    for (std::size_t group = 0; group < groups; ++group, i += size) {
      if (!move(i, frames[group])) [[unlikely]] {
        move_singly(i, i + size);
      }
    }
    if (groups == 0) {
      move_singly(i, count);
      return;
    }
  }
}

} // namespace dampkit::detail
