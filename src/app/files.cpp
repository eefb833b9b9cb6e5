#include "app/files.hpp"

#include <array>

#include "format/bdcff.hpp"
#include "format/code.hpp"
#include "format/document.hpp"
#include "format/link.hpp"
#include "format/text.hpp"
#include "screens/files.hpp"

namespace rockfall::app {
namespace {

// Such as "the keys and the game speed", or empty.
std::string changes_between(const format::Settings& before, const format::Settings& after) {
  const std::array<std::pair<bool, const char*>, 11> settings{{
      {before.keys != after.keys, "keys"},
      {before.speed != after.speed, "game speed"},
      {before.repeat_delay_ms != after.repeat_delay_ms, "repeat delay"},
      {before.left_handed != after.left_handed, "left-handed pad"},
      {before.muted != after.muted, "mute"},
      {before.effects_volume != after.effects_volume, "effects volume"},
      {before.music_volume != after.music_volume, "music volume"},
      {before.high_contrast != after.high_contrast, "high contrast"},
      {before.motion != after.motion, "reduced motion"},
      {before.ghost != after.ghost, "ghost"},
      {before.full_screen != after.full_screen, "full screen"},
  }};
  std::string list;
  for (const auto& [changed, name] : settings) {
    if (changed) {
      list.append(list.empty() ? "" : ", ").append(name);
    }
  }
  return list;
}

std::optional<Error> import_save(ScreenContext& context, std::string_view bytes) {
  SaveKeeper& saves = context.storage.saves;
  const Result<Import> made = saves.import(bytes);
  if (!made) {
    return made.error();
  }
  context.preferences.apply();
  const std::string changes = changes_between(made->settings_before, saves.save().settings);
  std::string text = "Its records and runs have joined yours. ";
  text +=
      changes.empty() ? "Nothing was replaced." : "These settings came with it: " + changes + ".";
  if (made->sets_left_out > 0) {
    text += " Storage has no room for " + format::with_commas(made->sets_left_out) +
            " of its sets, so keep the file.";
  }
  if (saves.failing()) {
    text +=
        " Some of it could not be stored, and will be gone when the game closes. Keep the file.";
  }
  const bool whole = made->sets_left_out == 0 && !saves.failing();
  context.requests.tell(whole ? "Save imported" : "Save imported in part", text);
  return std::nullopt;
}

bool is_set(std::string_view bytes) {
  constexpr std::string_view binary_mark = "GDash";  // The reader says how to convert these.
  const std::string text = format::as_written(bytes);
  return bytes.starts_with(binary_mark) || format::has_tag(text, "[BDCFF]") ||
         format::has_tag(text, "[cave]");
}

std::optional<Error> add_set(ScreenContext& context, const OpenFile& file) {
  const Result<SetPointer> set = context.storage.library.add(file.name, file.bytes);
  if (!set) {
    return set.error();
  }
  screens::go_to_set(context, *set);
  screens::watch_if_recorded(context.requests, **set);
  return std::nullopt;
}

}  // namespace

void open_file(ScreenContext& context, const OpenFile& file, CavesGoTo destination) {
  if (!screens::admit_file(context.requests, file.name, file.bytes.size())) {
    return;
  }
  std::optional<Error> error;
  if (format::has_save(file.bytes)) {
    error = import_save(context, file.bytes);
  } else if (is_set(file.bytes)) {
    error = destination == CavesGoTo::editor ? screens::edit_file(context.requests, file.bytes)
                                             : add_set(context, file);
  } else if (const auto sent = format::read_code(file.bytes);
             !sent && format::has_code(file.bytes)) {
    error = sent.error();
  } else if (sent ||
             (file.bytes.find('#') != std::string::npos && format::address_in(file.bytes))) {
    context.requests.add(OpenTyped{file.bytes});
  } else {
    error = Error{"it is not a Rockfall save or a cave file, and it holds no code"};
  }
  if (error) {
    const std::string place = error->line > 0 ? "line " + std::to_string(error->line) + ": " : "";
    screens::refuse_file(context.requests, file.name, place + error->message);
  }
}

}  // namespace rockfall::app
