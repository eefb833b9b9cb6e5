#include "app/json.hpp"

#include "art/canvas.hpp"

#include <vector>

#include "base/hash.hpp"

namespace rockfall::app {

std::string json_text(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') {
      quoted += {'\\', letter};
    } else if (const auto code = static_cast<unsigned char>(letter); code < ' ') {
      const std::string hex = hex_of(code);
      quoted += "\\u" + hex.substr(hex.size() - 4);
    } else {
      quoted += letter;
    }
  }
  return quoted + '"';
}

std::string json_list(std::span<const std::string> items) {
  std::string list;
  for (const std::string& item : items) {
    list += list.empty() ? "" : ",";
    list += item;
  }
  return "[" + list + "]";
}

std::string json_texts(std::span<const std::string> texts) {
  std::vector<std::string> items;
  for (const std::string& text : texts) {
    items.push_back(json_text(text));
  }
  return json_list(items);
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
  return raw(key, json_text(value));
}

JsonObject& JsonObject::number(std::string_view key, std::int64_t value) {
  return raw(key, std::to_string(value));
}

JsonObject& JsonObject::flag(std::string_view key, bool value) {
  return raw(key, value ? "true" : "false");
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view value) {
  members_ += members_.empty() ? "" : ",";
  members_ += json_text(key);
  members_ += ':';
  members_ += value;
  return *this;
}

std::string json_of(Point at) {
  return JsonObject().number("x", at.x).number("y", at.y).json();
}

std::string json_of(Box box, float pixel_ratio) {
  const art::Rect rect = art::rect_of({box.x / pixel_ratio, box.y / pixel_ratio,
                                       box.width / pixel_ratio, box.height / pixel_ratio});
  return JsonObject()
      .number("x", rect.x)
      .number("y", rect.y)
      .number("width", rect.width)
      .number("height", rect.height)
      .json();
}

}  // namespace rockfall::app
