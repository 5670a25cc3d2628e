// Times one step of three-float vectors, for tests/bench/cpp.js. Its argument is how many vectors.
// Each line that it prints is a contender's name, its nanoseconds for each vector, and how far
// apart it gets at two frame rates.
#include <dampkit/dampkit.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

namespace {

struct Vec3 {
  float x, y, z;
};

struct Crowd {
  std::vector<Vec3> positions, velocities, targets;
  std::vector<float> half_lives, rates;
  std::vector<dampkit::Spring<Vec3>> springs;
};

/// A critical spring as it is written by hand, given its exp(-omega * dt).
struct ByHand {
  float omega, dt, envelope;

  void move(float& x, float& v, float target) const {
    const float gap = x - target;
    const float push = (v + omega * gap) * dt;
    x = target + (gap + push) * envelope;
    v = (v - omega * push) * envelope;
  }

  void toward(Vec3& position, Vec3& velocity, const Vec3& target) const {
    move(position.x, velocity.x, target.x);
    move(position.y, velocity.y, target.y);
    move(position.z, velocity.z, target.z);
  }
};

/// The same for a damping ratio of 0.5, with its constants worked out beforehand.
struct BouncyByHand {
  float xx, xv, vx, vv;

  void move(float& x, float& v, float target) const {
    const float gap = x - target;
    x = target + gap * xx + v * xv;
    v = gap * vx + v * vv;
  }

  void toward(Vec3& position, Vec3& velocity, const Vec3& target) const {
    move(position.x, velocity.x, target.x);
    move(position.y, velocity.y, target.y);
    move(position.z, velocity.z, target.z);
  }
};

/// omega * half-life, for a critical spring.
constexpr float phase = 1.678347F;

ByHand exact(float half_life, float dt) {
  const float omega = phase / half_life;
  return {omega, dt, std::exp(-omega * dt)};
}

ByHand polynomial(float half_life, float dt) {
  const float omega = phase / half_life;
  const float x = omega * dt;
  return {omega, dt, 1 / (1 + x + 0.48F * x * x + 0.235F * x * x * x)};
}

BouncyByHand exact_bouncy(float half_life, float dt) {
  const float omega = 1.2940395F / half_life;
  const float decay = 0.5F * omega;
  const float swing = 0.8660254F * omega;
  const float envelope = std::exp(-decay * dt);
  const float cosine = envelope * std::cos(swing * dt);
  const float sine = envelope * std::sin(swing * dt) / swing;
  return {cosine + decay * sine, sine, -omega * omega * sine, cosine - decay * sine};
}

const dampkit::DampingRatio bouncy(0.5F);

/// Gives plain pointers to `step`, as a debug build is slow to index a vector.
template <class Step>
void each_vector(Crowd& crowd, Step step) {
  Vec3* const positions = crowd.positions.data();
  Vec3* const velocities = crowd.velocities.data();
  const Vec3* const targets = crowd.targets.data();
  const float* const half_lives = crowd.half_lives.data();
  for (std::size_t i = 0, count = crowd.positions.size(); i < count; ++i) {
    step(half_lives[i]).toward(positions[i], velocities[i], targets[i]);
  }
}

template <class Step>
void with_one_step(Crowd& crowd, Step step) {
  each_vector(crowd, [&step](float) -> const Step& { return step; });
}

void damp_by_hand(Crowd& c, float dt) {
  for (std::size_t i = 0; i < c.positions.size(); ++i) {
    const float closed = 1 - std::exp(-c.rates[i] * dt);
    auto& [x, y, z] = c.positions[i];
    x += (c.targets[i].x - x) * closed;
    y += (c.targets[i].y - y) * closed;
    z += (c.targets[i].z - z) * closed;
  }
}

void step_springs(Crowd& c, float dt) {
  for (std::size_t i = 0; i < c.springs.size(); ++i) {
    c.springs[i].toward(c.targets[i], dt);
  }
  c.positions[0] = c.springs[0].value();
}

/// It writes as many bytes as a spring does.
void copy_memory(Crowd& c, float /*dt*/) {
  std::ranges::copy(c.positions, c.velocities.begin());
  std::ranges::copy(c.targets, c.positions.begin());
}

struct Contender {
  const char* name;
  void (*frame)(Crowd&, float dt);
};

// clang-format off
const auto contenders = std::to_array<Contender>({
    {"exact", [](Crowd& c, float dt) { each_vector(c, [dt](float h) { return exact(h, dt); }); }},
    {"polynomial", [](Crowd& c, float dt) { each_vector(c, [dt](float h) { return polynomial(h, dt); }); }},
    {"step", [](Crowd& c, float dt) { each_vector(c, [dt](float h) { return dampkit::SpringStep(h, dt); }); }},
    {"array", [](Crowd& c, float dt) { dampkit::spring_array(c.positions, c.velocities, c.targets, c.half_lives, dt); }},
    {"spring", step_springs},
    {"copy", copy_memory},
    {"bouncyExact", [](Crowd& c, float dt) { each_vector(c, [dt](float h) { return exact_bouncy(h, dt); }); }},
    {"bouncyStep", [](Crowd& c, float dt) { each_vector(c, [dt](float h) { return dampkit::SpringStep(h, dt, bouncy); }); }},
    {"bouncyArray", [](Crowd& c, float dt) { dampkit::spring_array(c.positions, c.velocities, c.targets, c.half_lives, dt, bouncy); }},
    {"sharedPolynomial", [](Crowd& c, float dt) { with_one_step(c, polynomial(c.half_lives[0], dt)); }},
    {"sharedStep", [](Crowd& c, float dt) { with_one_step(c, dampkit::SpringStep(c.half_lives[0], dt)); }},
    {"sharedArray", [](Crowd& c, float dt) { dampkit::spring_array(c.positions, c.velocities, c.targets, c.half_lives[0], dt); }},
    {"dampExact", damp_by_hand},
    {"dampArray", [](Crowd& c, float dt) { dampkit::damp_array(c.positions, c.targets, c.rates, dt); }},
});
// clang-format on

Crowd crowd_of(const std::vector<float>& half_lives) {
  const std::vector<Vec3> zeros(half_lives.size());
  Crowd crowd{zeros, zeros, zeros, half_lives, {}, {}};
  for (const float half_life : half_lives) {
    crowd.rates.push_back(dampkit::rate_from_half_life(half_life));
    crowd.springs.emplace_back(dampkit::Spring<Vec3>::Options{.half_life = half_life});
  }
  return crowd;
}

/// How far apart 10 and 240 fps get, on the way from 0 to 6.
float spread_of(const Contender& contender) {
  Crowd slow = crowd_of(std::vector(8, 0.15F));
  slow.targets[0].x = 6;
  Crowd fast = slow;
  float widest = 0;
  for (int tenth = 0; tenth < 10; ++tenth) {
    contender.frame(slow, 0.1F);
    for (int frame = 0; frame < 24; ++frame) {
      contender.frame(fast, 1.0F / 240);
    }
    widest = std::max(widest, std::abs(slow.positions[0].x - fast.positions[0].x));
  }
  return widest;
}

} // namespace

int main(int argc, char** argv) {
  const std::size_t count = argc > 1 ? std::stoul(argv[1]) : 10'000;
  constexpr std::size_t rounds = 31;

  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run is the same
  const auto between = [&](float low, float high) {
    return std::uniform_real_distribution(low, high)(random);
  };
  std::vector<float> half_lives(count);
  std::ranges::generate(half_lives, [&] { return between(0.05F, 0.5F); });
  Crowd crowd = crowd_of(half_lives);

  // The contenders take turns, so that a noisy moment hits them alike. The targets change every 20
  // frames, so that nothing comes to rest.
  std::vector<Vec3> other_targets(count);
  for (auto* targets : {&crowd.targets, &other_targets}) {
    std::ranges::generate(*targets,
                          [&] { return Vec3{between(-9, 9), between(-9, 9), between(-9, 9)}; });
  }
  std::array<std::vector<double>, contenders.size()> times;
  std::vector<float> frame_times(std::max<std::size_t>(2, 200'000 / count));
  for (std::size_t round = 0; round < rounds; ++round) {
    std::ranges::generate(frame_times, [&] { return between(1.0F / 240, 1.0F / 30); });
    for (std::size_t i = 0; i < contenders.size(); ++i) {
      const auto start = std::chrono::steady_clock::now();
      for (std::size_t frame = 0; frame < frame_times.size(); ++frame) {
        if (frame % 20 == 1) {
          crowd.targets.swap(other_targets);
        }
        contenders[i].frame(crowd, frame_times[frame]);
      }
      const std::chrono::duration<double, std::nano> taken =
          std::chrono::steady_clock::now() - start;
      times[i].push_back(taken.count() / double(frame_times.size() * count));
    }
    crowd.targets.swap(other_targets);
  }
  for (std::size_t i = 0; i < contenders.size(); ++i) {
    std::ranges::sort(times[i]);
    std::printf("%s %g %g\n", contenders[i].name, times[i][rounds / 2],
                double(spread_of(contenders[i])));
  }
}
