//! The grammar of DOT. Open subgraphs are kept on a stack, so no text can make it recurse.

use std::collections::{HashMap, HashSet};
use std::mem::take;

use super::attributes::Attributes;
use super::tokens::{Keyword, Token, Tokens, expected};
use crate::graph::{Graph, GraphError};
use crate::import::graphs::builder::{Builder, Mistake};
use crate::maze::{Id, slices};

const DEEPEST: usize = 100;
/// Of all subgraphs together: each counts once, and once more for each of its nodes.
const MOST_IN_SUBGRAPHS: usize = 1_000_000;

/// The graph as Graphviz sees it.
#[derive(Default)]
pub(super) struct Statements {
    /// It has the nodes' names.
    pub builder: Builder,
    /// In the order of the builder's.
    pub nodes: Vec<Attributes>,
    pub edges: Vec<EdgeStatement>,
    pub is_directed: bool,
    /// Where the graph begins.
    pub line: usize,
}

pub(super) struct EdgeStatement {
    pub ends: [Id; 2],
    pub attributes: Attributes,
    pub line: usize,
}

/// What new nodes and edges begin with.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

/// One with a name may be opened again, and then still has its nodes and its defaults.
#[derive(Default)]
struct Subgraph {
    nodes: Vec<Id>,
    has: HashSet<Id>,
    own_defaults: Defaults,
}

/// What stands on one side of `->` or `--`.
enum End {
    Nodes(Vec<Id>),
    Subgraph(usize),
}

/// A pair of braces that is open.
#[derive(Default)]
struct Scope {
    subgraph: usize,
    defaults: Defaults,
    /// The ends so far of the statement that is being read.
    chain: Vec<End>,
    line: usize,
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    read: Statements,
    scope: Scope,
    outer_scopes: Vec<Scope>,
    /// The first is the whole graph.
    subgraphs: Vec<Subgraph>,
    /// By the subgraph that they are in, and their name.
    named_subgraphs: HashMap<(usize, String), usize>,
    in_subgraphs: usize,
    /// Only in a strict graph, which has one edge at most between two nodes.
    edge_places: Option<HashMap<[Id; 2], usize>>,
    edges_named: usize,
}

pub(super) async fn read(mut tokens: Tokens<'_>) -> Result<Statements, Mistake> {
    let is_strict = tokens.take(&Token::Keyword(Keyword::Strict))?;
    let (is_directed, line) = match tokens.next()? {
        (Token::Keyword(Keyword::Graph), line) => (false, line),
        (Token::Keyword(Keyword::Digraph), line) => (true, line),
        other => return Err(expected("graph or digraph", other)),
    };
    name_and_brace(&mut tokens)?;
    let mut parser = Parser {
        tokens,
        read: Statements { is_directed, line, ..Statements::default() },
        scope: Scope { line, ..Scope::default() },
        outer_scopes: Vec::new(),
        subgraphs: vec![Subgraph::default()],
        named_subgraphs: HashMap::new(),
        in_subgraphs: 0,
        edge_places: is_strict.then(HashMap::new),
        edges_named: 0,
    };
    while parser.step()? {
        slices::pause().await;
    }
    parser.tokens.take(&Token::Sign(';'))?;
    match parser.tokens.next()? {
        (Token::End, _) => Ok(parser.read),
        (_, line) => Err(Mistake::on_line(line, "there is more after the graph's closing \"}\"")),
    }
}

/// The name of a graph or subgraph, if it has one.
pub(super) fn name_and_brace(tokens: &mut Tokens) -> Result<Option<String>, Mistake> {
    let (name, next) = match tokens.next()? {
        (Token::Name(name), _) => (Some(name), tokens.next()?),
        other => (None, other),
    };
    if next.0 == Token::Sign('{') { Ok(name) } else { Err(expected("\"{\"", next)) }
}

impl Parser<'_> {
    /// Reads a statement, or one end of an edge. Gives false once the graph is closed.
    fn step(&mut self) -> Result<bool, Mistake> {
        let (token, line) = self.tokens.next()?;
        let begins_statement = self.scope.chain.is_empty();
        match token {
            Token::Name(_) if begins_statement && self.tokens.take(&Token::Sign('='))? => {
                self.tokens.name("a value")?;
            }
            Token::Name(name) => {
                let nodes = self.nodes(name, line)?;
                self.follow(End::Nodes(nodes), line)?;
            }
            Token::Sign('{') => self.open(None, line)?,
            Token::Keyword(Keyword::Subgraph) => {
                let name = name_and_brace(&mut self.tokens)?;
                self.open(name, line)?;
            }
            _ if !begins_statement => return Err(expected("a node", (token, line))),
            Token::Sign(';') => {}
            Token::Sign('}') => {
                let Some(outer) = self.outer_scopes.pop() else { return Ok(false) };
                let closed = std::mem::replace(&mut self.scope, outer);
                self.follow(End::Subgraph(closed.subgraph), line)?;
            }
            Token::Keyword(kind @ (Keyword::Graph | Keyword::Node | Keyword::Edge))
                if self.tokens.peek()? == &Token::Sign('[') =>
            {
                self.set_defaults(kind)?;
            }
            Token::End => {
                let cause = format!("the \"{{\" of line {} is never closed", self.scope.line);
                return Err(Mistake::on_line(line, cause));
            }
            Token::Sign('-' | '<') => {
                let cause = "an edge is -> or --, and a name with other signs needs quotes";
                return Err(Mistake::on_line(line, cause));
            }
            _ => return Err(expected("a node or \"}\"", (token, line))),
        }
        Ok(true)
    }

    fn set_defaults(&mut self, kind: Keyword) -> Result<(), Mistake> {
        let attributes = Attributes::read(&mut self.tokens)?;
        let own = &mut self.subgraphs[self.scope.subgraph].own_defaults;
        for defaults in [own, &mut self.scope.defaults] {
            match kind {
                Keyword::Node => defaults.node.update(&attributes),
                Keyword::Edge => defaults.edge.update(&attributes),
                _ => {}
            }
        }
        Ok(())
    }

    fn open(&mut self, name: Option<String>, line: usize) -> Result<(), Mistake> {
        if self.outer_scopes.len() == DEEPEST {
            return Err(Mistake::on_line(line, format!("subgraphs are over {DEEPEST} deep")));
        }
        let new = self.subgraphs.len();
        let subgraph = name.map_or(new, |name| {
            *self.named_subgraphs.entry((self.scope.subgraph, name)).or_insert(new)
        });
        if subgraph == new {
            self.count_in_subgraphs(1, line)?;
            self.subgraphs.push(Subgraph::default());
        }
        let (mut defaults, own) =
            (self.scope.defaults.clone(), &self.subgraphs[subgraph].own_defaults);
        defaults.node.update(&own.node);
        defaults.edge.update(&own.edge);
        let inner = Scope { subgraph, defaults, chain: Vec::new(), line };
        self.outer_scopes.push(std::mem::replace(&mut self.scope, inner));
        Ok(())
    }

    fn count_in_subgraphs(&mut self, more: usize, line: usize) -> Result<(), Mistake> {
        self.in_subgraphs += more;
        if self.in_subgraphs > MOST_IN_SUBGRAPHS {
            let cause = format!("the subgraphs are over the limit of {MOST_IN_SUBGRAPHS} members");
            return Err(Mistake::on_line(line, cause));
        }
        Ok(())
    }

    /// A node, or several with commas between them. A port says only where a line is drawn to.
    fn nodes(&mut self, mut name: String, mut line: usize) -> Result<Vec<Id>, Mistake> {
        let mut nodes = Vec::new();
        loop {
            nodes.push(self.node(&name, line)?);
            while self.tokens.take(&Token::Sign(':'))? {
                self.tokens.name("a port")?;
            }
            if !self.tokens.take(&Token::Sign(','))? {
                return Ok(nodes);
            }
            (name, line) = self.tokens.name("a node")?;
        }
    }

    fn node(&mut self, name: &str, line: usize) -> Result<Id, Mistake> {
        let node = self.read.builder.node(name, line)?;
        if node as usize == self.read.nodes.len() {
            self.read.nodes.push(self.scope.defaults.node.clone());
        }
        let mut joined = 0;
        let scopes = self.outer_scopes.iter().chain([&self.scope]).rev();
        for scope in scopes.take(self.outer_scopes.len()) {
            let subgraph = &mut self.subgraphs[scope.subgraph];
            if !subgraph.has.insert(node) {
                break;
            }
            subgraph.nodes.push(node);
            joined += 1;
        }
        self.count_in_subgraphs(joined, line).map(|()| node)
    }

    /// Adds an end to the statement, and carries that out unless it goes on.
    fn follow(&mut self, end: End, line: usize) -> Result<(), Mistake> {
        self.scope.chain.push(end);
        if let &Token::Edge { is_arrow } = self.tokens.peek()? {
            let (_, line) = self.tokens.next()?;
            let cause = match (self.read.is_directed, is_arrow) {
                (true, false) => "a digraph's edge is ->, with [dir=both] if it is two-way".into(),
                (false, true) => "a graph's edge is --; for -> begin with digraph".into(),
                _ if self.scope.chain.len() > Graph::MOST_EDGES => {
                    GraphError::TooManyEdges.to_string()
                }
                _ => return Ok(()),
            };
            return Err(Mistake::on_line(line, cause));
        }
        let attributes = Attributes::read(&mut self.tokens)?;
        match &take(&mut self.scope.chain)[..] {
            [End::Nodes(nodes)] => {
                nodes.iter().for_each(|&node| self.read.nodes[node as usize].update(&attributes));
                Ok(())
            }
            chain => chain.array_windows().try_for_each(|pair| self.join(pair, &attributes, line)),
        }
    }

    /// Adds an edge from each node of one end to each of the other.
    fn join(&mut self, pair: &[End; 2], given: &Attributes, line: usize) -> Result<(), Mistake> {
        let [tails, heads] = pair.each_ref().map(|end| match end {
            End::Nodes(nodes) => nodes,
            End::Subgraph(number) => &self.subgraphs[*number].nodes,
        });
        let count = tails.len().saturating_mul(heads.len());
        self.edges_named = self.edges_named.saturating_add(count);
        if self.edges_named > Graph::MOST_EDGES {
            return Err(Mistake::on_line(line, GraphError::TooManyEdges));
        }
        let Statements { edges, is_directed, .. } = &mut self.read;
        for index in 0..count {
            let ends @ [from, to] = [tails[index / heads.len()], heads[index % heads.len()]];
            let key = if *is_directed { ends } else { [from.min(to), from.max(to)] };
            let new = edges.len();
            let place = self.edge_places.as_mut().map_or(new, |it| *it.entry(key).or_insert(new));
            if place == new {
                edges.push(EdgeStatement {
                    ends,
                    attributes: self.scope.defaults.edge.clone(),
                    line,
                });
            }
            edges[place].attributes.update(given);
        }
        Ok(())
    }
}
