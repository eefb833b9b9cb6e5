#include "storage/set_importer.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/code.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

// Each set that the host has yet to store, or has refused, is held in memory.
constexpr std::size_t most_unanswered = 32;
constexpr std::size_t most_unkept_bytes = 64 * limits::megabyte;

// Such as .DS_Store, and the "._" file that a Mac puts in a zip for each real one.
bool is_hidden(std::string_view path) {
  return format::file_name_in(path).starts_with('.');
}

}  // namespace

std::optional<Error> refuse_size(std::uint64_t bytes) {
  if (bytes <= limits::file_bytes) {
    return std::nullopt;
  }
  return Error{"it has " + format::with_commas(static_cast<std::int64_t>(bytes)) +
               " bytes, and the limit is " + format::with_commas(limits::file_bytes)};
}

std::string with_line(const Error& error) {
  return (error.line > 0 ? "line " + std::to_string(error.line) + ": " : "") + error.message;
}

void SetImporter::add(std::vector<FolderEntry> files) {
  for (FolderEntry& file : files) {
    if (!is_hidden(file.name)) {
      ++tally_.files;
      waiting_.push_back({std::move(file)});
    }
  }
}

void SetImporter::add(std::string path, std::string bytes) {
  ++tally_.files;
  waiting_.push_back({{.name = std::move(path), .size = bytes.size()}, std::move(bytes)});
}

bool SetImporter::work() {
  if (!active() || !library_.list() || library_.shelf().unanswered() >= most_unanswered) {
    return false;
  }
  if (!in_zip_.empty()) {
    take_from_zip();
    return true;
  }
  if (next_ == waiting_.size()) {
    if (library_.shelf().unanswered() == 0) {
      stop();
    }
    return false;
  }
  auto& [file, bytes] = waiting_[next_];
  if (const std::optional<Error> error = refuse_size(file.size)) {
    bytes = *error;
  } else if (!bytes) {
    bytes = platform_.read_file(file.path);
  }
  if (!bytes) {
    return false;
  }
  ++next_;
  take(file.name, std::move(*bytes), false);
  return true;
}

void SetImporter::stop() {
  waiting_.clear();
  next_ = 0;
  in_zip_.clear();
  std::string().swap(zip_);
}

bool SetImporter::active() const {
  return !waiting_.empty();
}

void SetImporter::take_from_zip() {
  const format::ZipEntry entry = std::move(in_zip_.back());
  in_zip_.pop_back();
  take(zip_path_ + "/" + entry.name, format::unzip(zip_, entry), true);
}

void SetImporter::take(const std::string& path, Result<std::string> bytes, bool in_zip) {
  std::optional<Error> error;
  if (!bytes) {
    error = bytes.error();
  } else if (format::is_zip(*bytes)) {
    error = in_zip ? Error{"it is a zip inside a zip; unpack the outer one first"}
                   : open_zip(path, std::move(*bytes));
  } else if (!format::is_binary_set(*bytes) && format::has_save(*bytes)) {
    error = Error{"it is a save; to import it, open it by itself"};
  } else if (holds_caves(*bytes)) {
    error = add_set(path, *bytes);
  } else {
    error = Error{format::has_code(*bytes) ? "it holds a code; open it by itself"
                                           : "it is not a cave file"};
  }
  if (error) {
    tally_.refused.push_back({format::printable(path), with_line(*error)});
  }
}

std::optional<Error> SetImporter::open_zip(const std::string& path, std::string bytes) {
  Result<std::vector<format::ZipEntry>> entries = format::list_zip(bytes);
  if (!entries) {
    return entries.error();
  }
  for (; !entries->empty(); entries->pop_back()) {
    if (!is_hidden(entries->back().name)) {
      in_zip_.push_back(std::move(entries->back()));
    }
  }
  if (in_zip_.empty()) {
    return Error{"the zip has no file in it"};
  }
  zip_ = std::move(bytes);
  zip_path_ = path;
  tally_.files += static_cast<int>(in_zip_.size()) - 1;
  return std::nullopt;
}

std::optional<Error> SetImporter::add_set(const std::string& path, std::string_view bytes) {
  Result<SetFile> file = read_set(path, bytes);
  if (!file) {
    return file.error();
  }
  const Shelf& shelf = library_.shelf();
  if (const std::string& id = file->set->id(); shelf.card(id) != nullptr && !shelf.is_unkept(id)) {
    ++tally_.known;
  } else if (!shelf.refusal().empty() && shelf.unkept_bytes() > most_unkept_bytes) {
    return Error{shelf.refusal()};
  } else {
    library_.add(std::move(*file));
    ++tally_.added;
  }
  return std::nullopt;
}

}  // namespace rockfall::app
