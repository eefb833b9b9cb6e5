// The bytes of one cave in a binary set. Reading past the end of the file is safe and gives 0, so
// an importer reads on regardless, and its caller asks afterwards whether the record was whole.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace rockfall::format::binary {

inline constexpr int byte_values = 256;

class Record {
 public:
  // A record's length is known only once it has been read, so it gets all the rest of the file.
  explicit Record(std::string_view bytes) : bytes_(bytes) {}

  // These look anywhere, and do not move the position.
  int operator[](std::size_t offset) const {
    return offset < bytes_.size() ? static_cast<unsigned char>(bytes_[offset]) : 0;
  }
  [[nodiscard]] bool has_at(std::size_t offset, std::string_view expected) const {
    return offset <= bytes_.size() && bytes_.substr(offset).starts_with(expected);
  }

  // The bytes from this offset on, to be read by themselves.
  [[nodiscard]] Record from(std::size_t offset) const {
    return Record(bytes_.substr(std::min(offset, bytes_.size())));
  }

  // These read in order. The record ends at the position that its importer leaves.
  int next() { return (*this)[position_++]; }
  template <std::size_t Count>
  std::array<int, Count> take() {
    std::array<int, Count> taken{};
    for (int& byte : taken) {
      byte = next();
    }
    return taken;
  }
  void skip(std::size_t count) { position_ += count; }

  [[nodiscard]] std::size_t position() const { return position_; }
  [[nodiscard]] bool is_cut_short() const { return position_ > bytes_.size(); }

 private:
  std::string_view bytes_;
  std::size_t position_ = 0;
};

}  // namespace rockfall::format::binary
