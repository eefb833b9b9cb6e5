#include "storage/library.hpp"

#include <algorithm>
#include <utility>

#include "format/binary/binary_set.hpp"
#include "format/encoding.hpp"

namespace rockfall::app {
namespace {

// NOLINTNEXTLINE(*-avoid-c-arrays): only the compiler knows the length.
constexpr unsigned char shipped_file[] = {
#include "classic.inc"
};

std::string set_name(std::string_view id) {
  return std::string(set_prefix).append(id);
}

std::string progress_name(std::string_view id) {
  return std::string("progress-").append(id);
}

Result<SetPointer> read_set(std::string_view id, std::string_view name, std::string_view bytes) {
  auto root = format::read_cave_file(bytes);
  if (!root) {
    return root.error();
  }
  return SetPointer(std::make_shared<CaveSet>(id, name, std::move(*root)));
}

}  // namespace

std::vector<std::string> Library::ids() const {
  std::vector<std::string> ids{std::string(shipped_set)};
  for (const SetPointer& set : unkept_) {
    ids.push_back(set->id());
  }
  for (const std::string& name : documents_.list(set_prefix)) {
    if (std::string id = name.substr(set_prefix.size()); !is_unkept(id)) {
      ids.push_back(std::move(id));
    }
  }
  return ids;
}

Result<SetPointer> Library::add(std::string_view file_name, std::string_view bytes) {
  if (format::is_binary_set(bytes)) {
    // Its name stays out of the text, so that a renamed copy of the file is the same set.
    const Result<format::Section> root = format::import_binary_set(bytes);
    return root ? add(format::binary_set_name(file_name), format::write_tree(*root)) : root.error();
  }
  const std::string id = format::checksum_of(format::as_written(bytes));
  auto set = read_set(id, file_name, bytes);
  if (!set) {
    return set;
  }
  Progress known = progress(id);
  known.name = (*set)->info().name;
  known.caves = (*set)->size();
  keep(id, known);
  std::erase_if(unkept_, [&](const SetPointer& held) { return held->id() == id; });
  if (documents_.list(set_name(id)).empty() &&
      !documents_.store_if_spare(set_name(id), format::decode_file(bytes))) {
    unkept_.push_back(*set);
  }
  return set;
}

Result<SetPointer> Library::open(std::string_view id) {
  if (id == shipped_set) {
    return read_set(id, "Classic", std::string(std::begin(shipped_file), std::end(shipped_file)));
  }
  if (const auto held = std::ranges::find(unkept_, id, &CaveSet::id); held != unkept_.end()) {
    return *held;
  }
  if (const auto text = documents_.load(set_name(id))) {
    return read_set(id, progress(id).name, *text);
  }
  return Error{"It is no longer in storage. Open its file again."};
}

void Library::remove(std::string_view id) {
  documents_.remove(set_name(id));
  for (const std::string& name : documents_.list(progress_name(id))) {
    documents_.remove(name);
  }
  std::erase_if(unkept_, [&](const SetPointer& held) { return held->id() == id; });
}

bool Library::is_unkept(std::string_view id) const {
  return std::ranges::find(unkept_, id, &CaveSet::id) != unkept_.end();
}

Progress Library::progress(std::string_view id) {
  Progress progress;
  // An imported save may have put its own beside ours.
  for (const std::string& name : documents_.list(progress_name(id))) {
    progress.merge(documents_.load(name).value_or(""));
  }
  return progress;
}

void Library::keep(std::string_view id, const Progress& progress) {
  documents_.store(progress_name(id), progress.written());
}

}  // namespace rockfall::app
