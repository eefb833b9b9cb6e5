// Writes JSON. The page never reads any, and a whole JSON library would be a fifth of its size.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/pixels.hpp"
#include "cave/geometry.hpp"

namespace rockfall::app {

std::string json_text(std::string_view text);
// The items are JSON already.
std::string json_list(std::span<const std::string> items);
std::string json_texts(std::span<const std::string> texts);
std::string json_of(Point at);
// In CSS pixels.
std::string json_of(Box box, float pixel_ratio);

class JsonObject {
 public:
  JsonObject& text(std::string_view key, std::string_view value);
  JsonObject& number(std::string_view key, std::int64_t value);
  JsonObject& flag(std::string_view key, bool value);
  // The value is JSON already.
  JsonObject& raw(std::string_view key, std::string_view value);

  [[nodiscard]] std::string json() const { return "{" + members_ + "}"; }

 private:
  std::string members_;
};

}  // namespace rockfall::app
