// As much of GLFW as a frame loop needs.
#pragma once
#include "../frame_times.h"

struct GLFWwindow;
static double seconds_since_start;

inline int glfwInit() { return 1; }
inline GLFWwindow* glfwCreateWindow(int, int, const char*, void*, void*) { return nullptr; }
inline void glfwSwapBuffers(GLFWwindow*) {}
inline double glfwGetTime() { return seconds_since_start; }

inline int glfwWindowShouldClose(GLFWwindow*) {
  const bool started = start_frame();
  seconds_since_start += frame_time;
  return !started;
}
