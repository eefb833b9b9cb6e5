#include "editor/finding.hpp"

#include <array>

namespace rockfall::editor {
namespace {

struct VerdictWords {
  std::string_view name;
  std::string_view label;
};

// These are in the order of `Verdict`.
constexpr auto verdict_words = std::to_array<VerdictWords>({
    {"thinking", "Thinking"},
    {"proven", "Proven"},
    {"fast", "Fast"},
    {"lost", "Lost"},
    {"unknown", "Unknown"},
    {"won-by-author", "Won by its author"},
    {"out-of-date", "Out of date"},
    {"unplayable", "Unplayable"},
});
static_assert(verdict_words.size() == static_cast<std::size_t>(Verdict::unplayable) + 1);

}  // namespace

std::string_view name_of(Verdict verdict) {
  return verdict_words[static_cast<std::size_t>(verdict)].name;
}

std::string_view label_of(Verdict verdict) {
  return verdict_words[static_cast<std::size_t>(verdict)].label;
}

}  // namespace rockfall::editor
