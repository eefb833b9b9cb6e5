// All that the editor does differently for the two kinds of cave: those under Rockfall's own rules,
// which are Dash and Rockfall, and those under the classic rules.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "cave/any/any_cave.hpp"
#include "editor/field.hpp"
#include "editor/palette.hpp"

namespace rockfall::format {
struct CaveEntry;
struct Section;
}  // namespace rockfall::format

namespace rockfall::editor {

class QuotaSearch;

enum class Ruleset : std::uint8_t { rockfall, dash, classic };

struct KindFacts {
  bool has_levels = false;
  std::span<const Brush> palette;      // The most used brushes come first.
  std::span<const BrushGroup> groups;  // Into which a long palette is divided.
  Brush entrance_looks_like = Brush::entrance;
  Size new_size;  // These two are for a blank cave.
  int new_seconds = 0;
  int least_quota = 0;         // The fewest diamonds that can open an exit.
  bool has_map_codes = false;  // A [mapcodes] section can change what a map's symbols mean.
  // The solver's win is saved with its score and `Success`, as the author's always is.
  bool proofs_state_result = false;
};

// Wherever a function takes both, `section` is the copy of the entry's section that it changes.
class CaveKind {
 public:
  explicit CaveKind(const KindFacts& facts) : facts_(facts) {}
  CaveKind(const CaveKind&) = delete;
  CaveKind& operator=(const CaveKind&) = delete;
  virtual ~CaveKind() = default;

  [[nodiscard]] const KindFacts& facts() const { return facts_; }

  // What can be shown of a cave that cannot be played. It may be empty.
  [[nodiscard]] virtual Sheet sheet_of_unplayable(const format::Section& cave) const = 0;
  // The nearest sheet that a cave of this kind can have. `before` is the sheet that it replaces.
  [[nodiscard]] virtual Sheet fitted(Sheet sheet, const Sheet& before) const = 0;
  // Whether commands draw the cave, so that a stroke must add to them rather than change a map.
  [[nodiscard]] virtual bool is_drawn(const format::Section& cave) const = 0;

  // The fields that only this kind has. Those of `cave_group` come first.
  [[nodiscard]] virtual std::vector<Field> fields(const format::CaveEntry& entry, int level,
                                                  Size size) const = 0;
  // `field` is one of those, with a value that it can have.
  virtual void put_field(format::Section& section, const format::CaveEntry& entry,
                         LevelChoice levels, const Field& field) const = 0;

  // Whether the quota, the clock or the speed differs from one level to another.
  [[nodiscard]] virtual bool levels_differ(const format::CaveEntry& entry) const = 0;
  // A change of rules has two halves. The new kind adopts the cave, and adds the lines that it
  // needs. Then the old kind releases it, and rewrites whatever no other kind would understand.
  virtual void adopt(format::Section& section, const format::CaveEntry& entry,
                     const Sheet& sheet) const = 0;
  virtual void release(format::Section& section, const View& start, const Sheet& sheet) const = 0;

  // The start of a sentence, if the cave's first view shows that it has no proof. Otherwise empty.
  [[nodiscard]] virtual std::string_view obstacle_to_proof(const View& start) const = 0;
  // Null if searches are too slow to try one quota after another.
  [[nodiscard]] virtual std::unique_ptr<QuotaSearch> quota_search(const AnyCave& cave) const = 0;

 private:
  KindFacts facts_;
};

const CaveKind& rockfall_kind();
const CaveKind& dash_kind();
const CaveKind& classic_kind();
const CaveKind& kind_of(Ruleset ruleset);

// The rules that a cave's section asks for, even if it cannot be played.
Ruleset ruleset_of(const format::Section& cave);
std::string_view label_of(Ruleset ruleset);
// The word that follows `Rules=`. A classic cave has no such line, so its word is empty.
std::string_view word_of(Ruleset ruleset);
std::span<const Brush> palette_for(Ruleset ruleset);
// How a brush looks in a palette or on a sheet.
Tile tile_of(Brush brush, Ruleset ruleset);

}  // namespace rockfall::editor
