#include "format/classic_causes.hpp"

#include <algorithm>

#include "format/text.hpp"

namespace rockfall::format {

void Causes::add(std::string_view name) {
  // More than there are elements in any engine.
  constexpr std::size_t most = 400;
  const auto is_same = [&](const Cause& cause) {
    return cause.field == nullptr && cause.name == name;
  };
  if (causes_.size() < most && std::ranges::none_of(causes_, is_same)) {
    causes_.push_back({name});
  }
}

void Causes::withdraw_named(std::string_view name) {
  std::erase_if(causes_,
                [&](const Cause& cause) { return cause.field == nullptr && cause.name == name; });
}

void Causes::add(std::string_view name, const void* field) {
  withdraw(field);
  causes_.push_back({name, field});
}

void Causes::withdraw(const void* field) {
  std::erase_if(causes_, [&](const Cause& cause) { return cause.field == field; });
}

std::string Causes::listed() const {
  std::vector<std::string_view> names;
  for (const Cause& cause : causes_) {
    const auto place = std::ranges::lower_bound(names, cause.name);
    if (place == names.end() || *place != cause.name) {
      names.insert(place, cause.name);
    }
  }
  std::string text;
  for (const std::string_view name : names) {
    const std::string quoted = in_quotes(name);
    text.append(text.empty() ? "" : ", ").append(quoted, 1, quoted.size() - 2);
  }
  return text;
}

}  // namespace rockfall::format
