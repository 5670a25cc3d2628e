// The user's own types, and what else the frame loop needs.
#include <dampkit/dampkit.hpp>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace {

using dampkit::Damper;
using dampkit::Space;
using dampkit::Spring;

TEST(Vectors, GlmsAreDampedAndFollowed) {
  const auto half = dampkit::damp(glm::vec3(0), {2, 4, 6}, std::numbers::ln2_v<float>, 1);
  EXPECT_LT(glm::distance(half, glm::vec3(1, 2, 3)), 1e-6);

  Damper<glm::dvec4> damper({.half_life = 0.15});
  EXPECT_NEAR(damper.track({0, 0, 0, 6}, 1).w, 4.714355039, 1e-9);
  Spring<glm::vec2> spring({.half_life = 0.2F, .max_speed = 25});
  EXPECT_NEAR(glm::length(spring.toward({60, 80}, 1)), 24.9547, 1e-4);
  EXPECT_NEAR(spring.velocity().y, 20, 1e-5);
}

TEST(Vectors, AnyStructWithXAndYWillDo) {
  struct Point {
    double y, x;
  };
  const Point half = Damper<Point>({.half_life = 1}).toward({.y = 2, .x = 8}, 1);
  EXPECT_DOUBLE_EQ(half.x, 4);
  EXPECT_DOUBLE_EQ(half.y, 1);
}

TEST(Vectors, AFollowerCanBeAPlainMember) {
  struct {
    Spring<glm::vec3> position;
    Damper<glm::quat> facing;
    dampkit::Glide<glm::vec2> pan;
    dampkit::FixedStep<> physics;
  } camera;
  EXPECT_EQ(camera.facing.value(), glm::identity<glm::quat>());
  EXPECT_TRUE(camera.position.settled() && camera.facing.settled() && camera.pan.settled());
  EXPECT_NEAR(camera.position.toward({0, 0, 2}, 0.15F).z, 1, 1e-6);
}

TEST(Spaces, AGlmQuaternionIsARotation) {
  const glm::quat quarter = glm::angleAxis(glm::radians(90.0F), glm::vec3(0, 1, 0));
  Spring<glm::quat> spring({.half_life = 0.15F});
  EXPECT_NEAR(glm::degrees(glm::angle(spring.toward(-quarter, 0.3F))), 76.335118, 1e-4);
  EXPECT_EQ(spring.toward(quarter, 5), quarter);
  EXPECT_TRUE(spring.settled());
  EXPECT_TRUE(Spring<dampkit::Quaternion<double>>().settled());
  EXPECT_EQ(Damper<glm::vec4>().space(), Space::linear);
}

TEST(Spaces, AnglesAndLogarithms) {
  Damper<double> turret({.half_life = 0.15, .space = Space::angle});
  for (int frame = 1; frame <= 60; ++frame) {
    turret.track(std::remainder(frame / 10.0, 2 * std::numbers::pi), 1.0 / 30);
  }
  EXPECT_NEAR(turret.value(), 5.350850, 1e-6);
  EXPECT_FLOAT_EQ(Damper<float>({.half_life = 1, .value = 100, .space = Space::log}).toward(1, 1),
                  10);
}

TEST(Glide, CoastsAndSteers) {
  dampkit::Glide<double> flick({.half_life = 0.25, .velocity = 1000});
  EXPECT_NEAR(flick.coast(0.5), 270.505320, 1e-6);
  EXPECT_NEAR(flick.destination(), 360.673760, 1e-6);
  EXPECT_FALSE(flick.settled());
  EXPECT_NEAR(dampkit::Glide<glm::vec3>({.half_life = 0.25F}).steer({6, 0, 0}, 1).x, 3.971210,
              1e-6);
}

TEST(FixedStep, FloatFramesNeitherAddNorDropAStep) {
  dampkit::FixedStep<float> physics({.fps = 60});
  int steps = 0;
  for (int frame = 0; frame < 144 * 600; ++frame) {
    physics.advance(1.0F / 144, [&](float) { ++steps; });
  }
  EXPECT_EQ(steps, 60 * 600);
}

TEST(Convert, OtherLibrariesSprings) {
  const auto physical = dampkit::to_spring({.stiffness = 300, .damping = 20, .mass = 2});
  EXPECT_NEAR(physical.half_life, 0.101263, 1e-6);
  EXPECT_NEAR(physical.damping_ratio, 0.408248, 1e-6);
  const auto timed = dampkit::to_spring<float>({.duration = 0.5, .bounce = -0.5});
  EXPECT_NEAR(timed.half_life, 0.227982, 1e-6);
  EXPECT_EQ(timed.damping_ratio, 2);
}

} // namespace
