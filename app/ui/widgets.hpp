// Small pieces that panels are built from. Text is never read as a format or a label, so a file's name stays its name.
#pragma once

#include <string>
#include <string_view>

#include "ui/gui.hpp"
#include "ui/theme.hpp"

namespace shadowlab::ui {

void text(std::string_view words, ImU32 color = palette::text);
void paragraph(std::string_view words, ImU32 color = palette::dim);
void small_print(std::string_view words, ImU32 color = palette::dim);
void heading(std::string_view words);
void dialog_title(std::string_view words);

/// Explains the last item while the pointer rests on it.
void help(std::string_view words, std::string_view footnote = {});

/// A line of a list.
bool list_item(std::string_view words, bool selected, ImGuiSelectableFlags flags = 0);

/// A button that shows whether it is the chosen one of a row.
bool toggle_button(const std::string& label, bool on);

bool text_field(const char* id, std::string& value, ImGuiInputTextFlags flags = 0);

/// Returns false if the user has cancelled.
bool progress_row(const std::string& doing, float progress);

}  // namespace shadowlab::ui
