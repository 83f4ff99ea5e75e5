#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace shadowlab::cli {

using Json = nlohmann::ordered_json;
using Row = std::vector<std::string>;

void print_json(const Json& document);

/// Lines up the columns: the first `text_columns` to the left, and the rest, which are numbers, to the right.
void print_table(const std::vector<Row>& rows, size_t text_columns);

}  // namespace shadowlab::cli
