#include "ui/messages.hpp"

namespace shadowlab::ui {

bool Messages::forget_old() {
    const auto is_old = [](const Message& message) {
        return message.age.milliseconds() > (message.kind == Message::Kind::news ? 4000 : 12000);
    };
    return std::erase_if(all_, is_old) > 0;
}

void Messages::add(Message message) {
    std::erase_if(all_, [&](const Message& other) { return other.text == message.text; });
    all_.push_back(std::move(message));
    if (all_.size() > 3) all_.pop_front();
}

}  // namespace shadowlab::ui
