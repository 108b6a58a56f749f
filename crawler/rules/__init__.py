"""The condition engine: layers of rules, compiled predicates, formulas and traces. It knows no dungeon."""

from crawler.places import Place
from crawler.rules.book import RuleBook
from crawler.rules.decision import Decision, Rule, Traces
from crawler.rules.layers import Layer
from crawler.rules.predicates import Context, When, compile_when
from crawler.rules.problems import Fault, Problem
from crawler.rules.vocabulary import DecisionSpec, Op, OpSpec, Vocabulary

__all__ = [
    "Context",
    "Decision",
    "DecisionSpec",
    "Fault",
    "Layer",
    "Op",
    "OpSpec",
    "Place",
    "Problem",
    "Rule",
    "RuleBook",
    "Traces",
    "Vocabulary",
    "When",
    "compile_when",
]
