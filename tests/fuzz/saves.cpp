// An export, a document, a kept run, and a save whose checksum has been put right.
#include "format/document.hpp"
#include "format/save.hpp"
#include "fuzz.hpp"
#include "play/run_text.hpp"

void rockfall::fuzz::try_input(std::string_view bytes) {
  static_cast<void>(format::read_export(bytes));
  static_cast<void>(format::unseal(bytes));
  auto root = format::read_tree(bytes);
  if (!root) {
    return;
  }
  if (const format::Section* section = root->section("run")) {
    if (const auto run = play::read_run(*section)) {
      play_a_little(run->attempt().cave(), run->proof());
    }
  }
  if (const format::Section* contents = root->section("save")) {
    root->set("Checksum", format::checksum_of(format::write_tree(*contents)));
  }
  const std::string text = format::write_tree(*root);
  if (const auto save = format::read_save(text)) {
    require(static_cast<bool>(format::read_save(format::write_save(*save))));
    require(static_cast<bool>(format::read_save(format::unite_saves(text, text))));
  }
}
