# Answers may gain fields, so none of these is closed.

Error:
  type: object
  required: [status, message]
  properties:
    status: {const: error}
    message: {type: string, description: Ready to show to a user}
    suggestions: {type: array, items: {type: string}, description: The nearest names that exist}
    candidates: {type: array, items: {type: string}, description: The cards that an ambiguous name fits}

Answer:
  type: object
  description: What the command of the same name prints with --json.
  required: [status]
  properties:
    status: {enum: [resolved, incomplete, parsed, unparsed]}
    kind: {type: string}
    answer: {type: string}
    verdict: {$ref: "#/components/schemas/Verdict"}
    sources: {$ref: "#/components/schemas/Sources"}
    cards: {type: array, items: {type: string}, description: Full names}
    situation: {$ref: "#/components/schemas/Situation"}
    reading: {type: array, items: {type: string}, description: How the words were read}
    assumptions: {type: array, items: {type: string}, description: What was filled in}
    unread: {type: array, items: {type: string}, description: The words that matter and weren't used}
    options:
      type: array
      description: The ways forward from an incomplete answer, best first
      items:
        type: object
        required: [label, ask, cards]
        properties:
          label: {type: string}
          ask: {type: string, description: The question to send for this option}
          cards: {type: array, items: {type: string}, description: The full names that it settles}
          verdict: {$ref: "#/components/schemas/Verdict"}
    passages:
      type: array
      items:
        type: object
        properties: {doc: {type: string}, ref: {type: string}, citation: {type: string}, title: {type: string}, text: {type: string}}

Verdict:
  type: [string, integer, "null"]
  description: yes, no, depends, a number, a player or a card's full name. Null when there is none.

Sources:
  type: array
  description: With a verdict, the rule that decides it is among the first three.
  items: {type: object, properties: {doc: {type: string}, ref: {type: string}}}

Question:
  type: object
  required: [question]
  properties:
    question: {type: string}

NewGame:
  type: object
  required: [decks]
  properties:
    decks:
      type: object
      description: Each player's deck list as text, in turn order. Null is a deck of unknown cards.
      additionalProperties: {type: [string, "null"]}
    format: {type: string, default: constructed}
    seed: {type: integer, minimum: 0, default: 0}
    altered:
      type: object
      description: By player, the places in the opening hand, from 0, of the cards to put back.
      additionalProperties: {type: array, items: {type: integer}}

Situation:
  type: object
  required: [players]
  properties:
    format: {type: string, default: constructed}
    active: {type: string, description: "Default: the first player"}
    turn: {type: integer, minimum: 1}
    seed: {type: integer, description: Settles shuffles and random picks}
    players:
      type: object
      description: Two or more, by name, in turn order.
      additionalProperties:
        type: object
        properties:
          lore: {type: integer}
          ink: {type: integer, description: "Ready ink. Left out: any cost can be paid"}
          exerted_ink: {type: integer}
          ink_drops: {type: integer}
          play: {$ref: "#/components/schemas/Zone"}
          hand: {$ref: "#/components/schemas/Zone"}
          deck: {$ref: "#/components/schemas/Zone"}
          discard: {$ref: "#/components/schemas/Zone"}
    actions:
      type: array
      items:
        type: [object, string]
        description: One of play, quest, challenge, activate, boost, move, ink or end_turn, with its extra keys.
    cards: {type: array, items: {type: object}, description: "Cards that the library lacks, such as stand-ins"}
    question:
      type: object
      description: What the ruling's verdict answers. The board ignores it.
      required: [ask]
      properties:
        ask: {enum: [legal, choosable, happens, possible, forced, amount, order, first, who]}
        what: {type: string, description: "Such as banished, draws or strength"}
        card: {type: string}
        player: {type: string}
        by: {type: string, description: The card that does it}
        ability: {type: string}
        word: {type: string, description: "A keyword, a classification, a name or a type"}
        other: {type: object, description: "A second `what`, for `order` and `first`"}
        is: {type: integer, description: "For `amount`: is it this much?"}
        from: {type: integer, minimum: 1, description: The first action that counts}
        not: {type: boolean, description: Turns a yes or no round}
  examples:
    - players: {me: {hand: [Smash]}, opp: {play: [Stitch - New Dog]}}
      actions: [{play: Smash}]

Zone:
  type: [array, integer]
  description: A full name is that card, and a number is that many unknown cards.
  items:
    type: [string, integer, object]
    properties:
      card: {type: string}
      id: {type: string}
      damage: {type: integer}
      exerted: {type: boolean}
      drying: {type: boolean}
      at: {type: string}
      under: {type: array}

Ruling:
  type: object
  required: [kind, status, rules_version, answer, assumptions, outcomes]
  properties:
    kind: {const: situation}
    status: {enum: [resolved, incomplete]}
    rules_version: {type: string}
    answer: {type: string}
    verdict: {$ref: "#/components/schemas/Verdict"}
    sources: {$ref: "#/components/schemas/Sources"}
    assumptions: {type: array, items: {type: string}}
    more_outcomes: {type: boolean, description: "They are too many to list, and `outcomes` has only some"}
    independent:
      type: array
      description: The decisions that can't affect each other, each as a list of its branches
      items:
        type: array
        items: {type: object, properties: {choices: {type: array, items: {type: string}}, summary: {type: string}}}
    outcomes:
      type: array
      items:
        type: object
        properties:
          summary: {type: string}
          choices: {type: array, items: {type: string}}
          decisions: {type: array, items: {type: array}, description: A list for each action}
          illegal:
            type: [object, "null"]
            properties: {action: {type: integer}, reason: {type: string}, rules: {type: array, items: {type: string}}}
          winner: {type: [string, "null"]}
          steps:
            type: array
            items: {type: object, properties: {text: {type: string}, rules: {type: array, items: {type: string}}}}
          players: {type: object, description: Each player's counters and zones afterwards}
