# What is left when the task of a case's step has failed, if its builder wrote nothing else.
# The keys are in ../areas/task_schema.py.
last-resorts:
- name: asking round
  sign: There is always asking round, though people will remember that you did.
  says: "{a} {a:put} the question to everyone in earshot. The ninth knows, and the tenth hurries off."
- name: slow way
  sign: That leaves the slow way, in full view of whoever is paid to notice.
  says: "{a} {a:start} again from the beginning and {a:miss} nothing out. By the end there is an audience."
- name: local expert
  sign: A local expert could be fetched, who is known for being unable to keep a thing quiet.
  says: "{a} {a:send} for a man who sees it at once, and who tells four people on his way home."
  cash: 5
- name: making a mess
  sign: It could still be done by making a mess, of the kind that gets reported.
  says: "{a} {a:stop} being careful. It takes two minutes, and nobody could mistake what was wanted."
- name: ringing up
  sign: There is ringing up the precinct about it, where not everyone is on your side.
  says: "{a} {a:spell} it out to a desk sergeant, and {a:hear} an extension being put softly down."
