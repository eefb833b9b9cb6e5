// Sorts the bytes of a WebAssembly module into streams, and puts them together again. The operands
// of one kind are more like each other than like the opcodes between them, so LZMA packs the
// streams a fifteenth smaller than it packs the module.
#pragma once

#include <cstddef>
#include <cstdint>

namespace rockfall::web {

enum class Stream : std::uint8_t {
  opcodes,
  locals,
  constants,
  long_constants,
  offsets,
  labels,
  function_headers,
  other_sections,
};
inline constexpr std::size_t stream_count = 8;

// Passes over a module, and asks `Source` for each byte in turn as `source(place, stream)`.
// A byte's stream depends only on the bytes before it. Joining therefore undoes sorting for any
// bytes at all, and an instruction that is not known here only packs less well.
template <typename Source>
class ModuleWalker {
 public:
  ModuleWalker(std::size_t length, Source source) : length_(length), source_(source) {}

  void walk() {
    constexpr std::size_t preamble_bytes = 8;
    constexpr std::uint8_t code_section = 10;
    bytes(Stream::other_sections, preamble_bytes);
    while (place_ < length_) {
      const bool is_code = byte(Stream::other_sections) == code_section;
      const std::size_t size = number(Stream::other_sections);
      if (is_code) {
        for (std::size_t left = number(Stream::other_sections); left > 0 && !ended(); --left) {
          function();
        }
      } else {
        bytes(Stream::other_sections, size);
      }
    }
  }

 private:
  enum Opcode : std::uint8_t {
    branch = 0x0C,
    branch_if = 0x0D,
    branch_table = 0x0E,
    local_get = 0x20,
    local_tee = 0x22,
    first_load = 0x28,
    last_store = 0x3E,
    i32_const = 0x41,
    i64_const = 0x42,
    f32_const = 0x43,
    f64_const = 0x44,
    block = 0x02,
    if_then = 0x04,
    call = 0x10,
    call_indirect = 0x11,
    global_get = 0x23,
    global_set = 0x24,
    prefix = 0xFC,
  };

  [[nodiscard]] bool ended() const { return place_ >= length_; }

  std::uint8_t byte(Stream stream) { return ended() ? 0 : source_(place_++, stream); }

  [[gnu::noinline]] void bytes(Stream stream, std::size_t count) {
    for (; count > 0 && !ended(); --count) {
      byte(stream);
    }
  }

  // Seven bits to a byte, lowest first. Only counts are used, so higher bits may be lost.
  [[gnu::noinline]] std::uint32_t number(Stream stream) {
    constexpr std::uint8_t more = 0x80;
    std::uint32_t value = 0;
    for (std::uint32_t weight = 1;; weight *= more) {
      const std::uint8_t digit = byte(stream);
      value += (digit % more) * weight;
      if (digit < more) {
        return value;
      }
    }
  }

  void numbers(Stream stream, std::size_t count) {
    for (; count > 0 && !ended(); --count) {
      number(stream);
    }
  }

  // A browser optimises a function only between calls, so this one must stay a call.
  [[gnu::noinline]] void function() {
    const std::size_t size = number(Stream::function_headers);
    const std::size_t end = place_ + size;
    numbers(Stream::function_headers,
            2 * number(Stream::function_headers));  // The local variables.
    while (place_ < end && !ended()) {
      operands(byte(Stream::opcodes));
    }
  }

  void operands(std::uint8_t opcode) {
    if (opcode >= local_get && opcode <= local_tee) {
      number(Stream::locals);
    } else if (opcode == i32_const) {
      number(Stream::constants);
    } else if (opcode >= first_load && opcode <= last_store) {
      byte(Stream::opcodes);  // The alignment, which the opcode all but gives.
      number(Stream::offsets);
    } else if (opcode == i64_const) {
      number(Stream::long_constants);
    } else if (opcode == f32_const || opcode == f64_const) {
      bytes(Stream::long_constants, opcode == f32_const ? sizeof(float) : sizeof(double));
    } else if (opcode == branch || opcode == branch_if) {
      number(Stream::labels);
    } else if (opcode == branch_table) {
      numbers(Stream::labels, number(Stream::labels) + 1);
    } else if ((opcode >= block && opcode <= if_then) || opcode == call ||
               opcode == call_indirect || opcode == global_get || opcode == global_set ||
               opcode == prefix) {
      number(Stream::opcodes);
    }
  }

  std::size_t length_;
  std::size_t place_ = 0;
  Source source_;
};

}  // namespace rockfall::web
