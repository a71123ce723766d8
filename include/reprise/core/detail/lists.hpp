#pragma once

#include <type_traits>

namespace reprise::detail {

template <class... Ts>
struct Types {};

/// Joins lists in a fold: `decltype((Types<>() + ... + lists))`.
template <class... Left, class... Right>
Types<Left..., Right...> operator+(Types<Left...>, Types<Right...>);

template <class Signature>
struct Callable;
template <class Result, class... Parameters>
struct Callable<Result (*)(Parameters...)> {
  using Takes = Types<Parameters...>;
};
template <class Result, class Class, class... Parameters>
struct Callable<Result (Class::*)(Parameters...)> : Callable<Result (*)(Parameters...)> {};
template <class Result, class Class, class... Parameters>
struct Callable<Result (Class::*)(Parameters...) const> : Callable<Result (*)(Parameters...)> {};
template <class Function>
  requires requires { &Function::operator(); }
struct Callable<Function> : Callable<decltype(&Function::operator())> {};

/// The parameters of a function, or of a lambda that is not a template.
template <class Function>
using ParametersOf = typename Callable<std::decay_t<Function>>::Takes;

}  // namespace reprise::detail
