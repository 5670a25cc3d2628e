# An outside project that uses the headers, by whichever ROUTE it is given.
cmake_minimum_required(VERSION 3.24)
project(game LANGUAGES CXX)

if(ROUTE STREQUAL "add_subdirectory")
  add_subdirectory(${DAMPKIT} dampkit)
else()
  find_package(dampkit 0.3 REQUIRED)
endif()

add_executable(game ${MAIN})
target_link_libraries(game PRIVATE dampkit::dampkit)
