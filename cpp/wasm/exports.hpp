// Gives JavaScript, by name, the numbers that it must agree on with C++.
#pragma once

#include <emscripten/bind.h>

#include <cstdint>

namespace dampkit {

/// An enum's value, an address or a size.
template <class Number>
void export_number(const char* name, Number number) {
  emscripten::constant(name, static_cast<int>(number));
}

/// Where a buffer lies, and how many `Element`s it holds.
template <class Element, class Buffer>
void export_buffer(const char* address_name, const char* length_name, const Buffer& buffer) {
  constexpr std::size_t bytes = sizeof(Buffer);
  export_number(address_name, reinterpret_cast<std::uintptr_t>(&buffer));
  export_number(length_name, bytes / sizeof(Element));
}

} // namespace dampkit
