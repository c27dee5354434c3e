"""Players by the hundred, on real connections, who know only what their screens tell them."""

import asyncio
import json
import random
import re
import time
from collections import defaultdict
from contextlib import suppress

from twisted.conch.telnet import DO, IAC, SB, SE
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.bench import seeding
from tests.support.live import PASSWORD, PATIENCE

# Seconds between one player's commands, give or take two.
PACE = 5
PAGE = ["Char 1", "Room 1", "Angels.Fight 1", "Page 1"]
GMCP = bytes([201])
DISTRICTS = ["rookery", "saltgate", "temple hill", "exchange", "ashfield", "night market"]
DRILLS = ["", "", "tells", "crowd", "knife", "gun", "dark", "ledge"]
ORDERS = ["attack"] * 6 + ["defend", "counter", "kick", "punch"]

_REFUSAL = r'\x1b\[33m|"tone": ?"refusal"'
_EXITS = re.compile(r"Exits: ([a-z, ]+)")
_PROMPT = re.compile(r'\x1b\[2m([^\x1b]*) >\x1b|"prompt": ?"([^"]*)"')
_ROUND = re.compile(r'(?:35m|"text": ?")Round (\d+)')


class Tally:
    """What all the players have seen since it was made."""

    def __init__(self):
        self.replies = defaultdict(list)
        # Seconds between rounds for which nobody was waited for.
        self.paces = []
        self.unanswered = []


class Player:
    def __init__(self, crowd, number):
        self.crowd, self.number, self.random = crowd, number, random.Random(number)
        self.name = seeding.name(number)
        self.exits, self.prompt, self.sees_trouble = [], "", False
        self._awaited = self._last_round = None
        self._is_on_auto, self._turn = False, asyncio.Lock()

    @property
    def is_fighting(self):
        return " | " in self.prompt

    async def open(self):
        """A fifth are the play page, with all its panels. Of the rest, one in four has GMCP."""
        if self.number % 5 == 0:
            await self._open_page()
        else:
            await self._open_telnet(with_gmcp=self.number % 5 == 1)

    async def _open_telnet(self, with_gmcp):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.crowd.server.port)
        writer.write((IAC + DO + GMCP) * with_gmcp)

        async def listen():
            while data := await reader.read(1 << 16):
                self._hear(data.decode(errors="ignore"))

        async def send(line):
            data = line if isinstance(line, bytes) else f"{line}\r\n".encode()
            writer.write(data)

        async def close():
            writer.close()

        self._send, self.close, self._listening = send, close, asyncio.create_task(listen())

    async def _open_page(self):
        socket = await connect(
            self.crowd.server.socket,
            subprotocols=["v1.evennia.com"],
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE,
        )
        await socket.send(json.dumps(["gmcp", ["Core.Supports.Set", PAGE], {}]))

        async def listen():
            with suppress(ConnectionClosed):
                async for message in socket:
                    if message.startswith('["view"'):
                        self._hear(message)

        async def send(line):
            await socket.send(json.dumps(["text", [line], {}]))

        self._send, self.close, self._listening = send, socket.close, asyncio.create_task(listen())

    def _hear(self, text):
        now = time.perf_counter()
        if prompts := _PROMPT.findall(text):
            self.prompt = "".join(prompts[-1])
        if exits := _EXITS.findall(text):
            self.exits = exits[-1].split(", ")
            self.sees_trouble = "`join` takes you" in text or "`consider " in text
        if found := _ROUND.search(text):
            number, last = int(found[1]), self._last_round
            if last and last[0] + 1 == number:
                self.crowd.tally.paces.append(now - last[1])
            # Once their own fight is over, the next round that they see may be anyone's.
            self._last_round = (number, now) if self._is_on_auto and self.is_fighting else None
        if self._awaited and not self._awaited[1].done() and self._awaited[0].search(text):
            self._awaited[1].set_result(now)

    async def ask(self, line, reply, kind=None):
        """It is timed until its own reply or a refusal, and not until whatever comes first."""
        self._awaited = re.compile(f"{reply}|{_REFUSAL}"), asyncio.Future()
        sent, tally = time.perf_counter(), self.crowd.tally
        await self._send(line)
        try:
            heard = await asyncio.wait_for(self._awaited[1], PATIENCE)
        except TimeoutError:
            tally.unanswered.append(f"{self.name}: {line}")
        else:
            tally.replies[kind or line.split()[0]].append(heard - sent)

    async def log_in(self):
        await self.open()
        await self.ask(f"connect {self.name} {PASSWORD}", "Welcome back, ", "login")

    async def come_back(self):
        async with self._turn:
            await self.close()
            self._is_on_auto, self._last_round = False, None
            await self.log_in()

    async def play(self):
        """Of every 50, 16 take lessons, 14 spar in pairs, 2 fight on `auto` and 18 walk about."""
        roles = [*[self._train] * 8, *[self._spar] * 7, self._watch, *[self._patrol] * 9]
        turn = roles[self.number // 2 * 7 % len(roles)]
        while True:
            due = time.perf_counter() + PACE + self.random.uniform(-2, 2)
            async with self._turn:
                await turn()
            await asyncio.sleep(due - time.perf_counter())

    async def _train(self):
        if self.is_fighting:
            await self._fight()
        else:
            await self.ask(f"spar {self.random.choice(DRILLS)}", r" \| ")

    async def _spar(self):
        if self.is_fighting:
            await self._fight()
        else:
            await self.ask(f"spar {seeding.name(self.number ^ 1)}", "You bow|put up their hands")

    async def _fight(self):
        if self.random.random() < 0.1:
            await self.ask("odds", "Against ")
        else:
            order = self.random.choice(ORDERS)
            await self.ask(order, r"Round \d|Your order is", "an order")

    async def _watch(self):
        """Their rounds come by the clock, which shows whether any is late."""
        if not self.is_fighting:
            self._is_on_auto, self._last_round = False, None
            await self._train()
        elif not self._is_on_auto:
            await self.ask("auto on", r"auto \|")
            self._is_on_auto = True
        else:
            await self._pass_the_time()

    async def _patrol(self):
        """They fight whatever falls on them, and some of what they come across."""
        if self.is_fighting:
            await self._fight()
        elif self.exits == ["south"] and "cold" not in self.prompt and "Beaten" not in self.prompt:
            self.exits = []
            await self.ask(f"travel {self.random.choice(DISTRICTS)}", "You set out|arrived")
        elif self.exits and self.random.random() < 0.5:
            if self.sees_trouble and self.random.random() < 0.3:
                await self.ask("attack", r"Round \d|Your order is")
            else:
                await self.ask(self.random.choice(self.exits), "Exits: ", "a move")
        else:
            await self._pass_the_time()

    async def _pass_the_time(self):
        if self.random.random() < 0.5:
            await self.ask("look", "Exits: ")
        else:
            await self.ask(
                f"say Quiet night, {self.random.randrange(999)} says.", "You say|too fast"
            )

    async def take_the_pulse(self, pauses):
        """Fifty pings a second. No pause of the Server or the Portal can hide between them."""
        await self._open_telnet(with_gmcp=True)
        await self.ask(f"create Pulse {PASSWORD}", "Welcome, ", "login")
        while True:
            self._awaited = re.compile(r"Core\.Ping"), asyncio.Future()
            sent = time.perf_counter()
            await self._send(IAC + SB + GMCP + b"Core.Ping" + IAC + SE)
            pauses.append(await self._awaited[1] - sent)
            await asyncio.sleep(0.02)


class Crowd:
    """Its players go on playing for as long as the loop runs."""

    # The most who are logging in at once, but for a rush.
    QUEUE = 4
    # Seconds between one player's leaving the dojo and the next's.
    STAGGER = 0.035

    def __init__(self, server):
        self.server, self.tally = server, Tally()
        self.players, self.tasks = [], []

    async def grow_to(self, size):
        newcomers = [Player(self, number) for number in range(len(self.players), size)]
        queue = iter(newcomers)

        async def admit():
            for player in queue:
                await player.log_in()

        await asyncio.gather(*(admit() for _ in range(self.QUEUE)))
        for player in newcomers:
            self.players.append(player)
            self.tasks.append(asyncio.create_task(player.play()))
            await asyncio.sleep(self.STAGGER)
