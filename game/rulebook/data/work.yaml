# The keys are in ../sections/careers.py.
work:
  difficulty: average
  poor: 0.5
  fair: 1
  fine: 1.5
  odd-jobs:
    opening: You read the cards in the newsagent's window, and spend the day up other people's ladders.
    poor: The last of them pays in jam.
    fair: Three gutters, a gate and a cat. Everybody pays.
    fine: One of them has a sister with a whole house to paint.

shifts:
  prizefighter:
    opening: Six rounds in the back of a carpet warehouse, third on the bill.
    poor: You lose on points to the promoter's nephew, and are charged for the towel.
    fair: You go the distance, and the purse is very nearly what was promised.
    fine: You finish it in the fourth, and coins come over the ropes like hail.
  instructor:
    opening: Under-tens at four, and their parents at six.
    poor: One of the under-tens is sick on the mat, and it spreads.
    fair: Everybody bows in roughly the same direction.
    fine: A shy child throws her father across the hall. He signs up the whole family.
  private-investigator:
    opening: Nine hours in a doorway across from a hotel, with a flask.
    poor: It is the wrong husband. The client will cover the flask.
    fair: He is taking dancing lessons, as a surprise. She pays, and seems disappointed.
    fine: You find the husband, the money and the other two wives. All three tip.
  former-cop:
    opening: A day as store detective, standing among the scarves.
    poor: You follow the area manager for two hours.
    fair: You look at four people until they put it back.
    fine: It was the man on the loading dock all along, and there was a reward.
  veteran:
    opening: Night watch on a building site, with a torch and a list of doors.
    poor: A tarpaulin cracks in the wind, and you are under the mixer until it gets light.
    fair: Nothing happens, all night. You have come to think highly of that.
    fine: Two men come for the copper, and find you already sitting in their van.
  nurse:
    opening: Twelve hours on the men's ward, with two off sick.
    poor: The agency loses half of your time sheet.
    fair: Everyone who was breathing at the start is breathing at the end.
    fine: You do not like the colour of bed six, and say so until a surgeon comes. You get the overtime.
  teacher:
    opening: Supply work, with thirty-four fourteen-year-olds and one textbook.
    poor: They have all given false names, and you are sent home at lunch.
    fair: By the bell, most of them are facing the front.
    fine: Someone in the back row asks a real question. The head asks you to stay for the evening class.
  reporter:
    opening: Eight hundred words by five o'clock, for whoever will take them.
    poor: It runs as a caption.
    fair: They cut the last paragraph, which was the point, and pay for the rest.
    fine: A councillor says it out loud, with the recorder on the table. Three outlets buy it.
  engineer:
    opening: A day's consulting, on why a landlord's lift stops between floors.
    poor: You spend most of it between floors.
    fair: It is the relay. It is always the relay.
    fine: You mend it with a part from the dumb waiter, and he has eleven more buildings.
  hacker:
    opening: A dentist wants to know whether anyone could get into his records.
    poor: You lock the dentist out of them, and spend the afternoon on that for nothing.
    fair: The password is the name of his boat. You make the report last six pages.
    fine: Somebody is in there already. You show them out, and bill for it.
  reformed-criminal:
    opening: You walk round a jeweller's with the insurers, saying how you would do it.
    poor: You are a little too fluent, and they count the rings before they count your fee.
    fair: The skylight, you tell them. They write down "skylight".
    fine: You hand the assessor his own watch, by way of a summary. He doubles the order.
  doorman:
    opening: Eight till three outside a cellar club, in the rain.
    poor: You turn away the band.
    fair: Two hundred in, two hundred out, and all on their own feet.
    fine: You talk a stag party into going to a museum. The owner sends out an envelope.
  labourer:
    opening: You are at the gate by six, and the foreman points at you.
    poor: It rains at ten, and they pay until ten.
    fair: A heap that was here in the morning is over there by night.
    fine: You get the lintel in before the crane arrives, and are given some of what the crane would have cost.
  boatman:
    opening: Forty tons of gravel, down through five locks.
    poor: You meet a shopping trolley at the second, with the propeller.
    fair: The gravel arrives, and you have heard everybody's news.
    fine: You come back loaded as well, with a wedding party whose bus has failed.
  cook:
    opening: Two hundred covers, with the knives signed out and chained to the bench.
    poor: The stock catches, and it comes out of your wages.
    fair: Nothing comes back but plates.
    fine: You make a special out of what was left, and there is a queue for it.
  courier:
    opening: Thirty-one drops, and every one of them marked urgent.
    poor: A puncture, a dog, and a street that has been renamed.
    fair: Thirty-one signatures, none of them legible.
    fine: You get a kidney across town in nine minutes, partly by way of a department store.
  locksmith:
    opening: The van, the bag, and a list of people standing outside their own homes.
    poor: Two have got in by the window before you arrive, and do not see why they should pay.
    fair: Five doors, and five cups of tea.
    fine: A widow has a safe that has not been opened since the funeral. She insists on a share for you.
  performer:
    opening: You put the hat down outside the station, in time for the rush.
    poor: A man with a dancing dog sets up opposite.
    fair: Some of them miss a train for you.
    fine: The crowd blocks the road, and the policeman who comes to clear it puts in a five.
  shopkeeper:
    opening: You put up the shutter, and turn the sign round.
    poor: Eleven people want change for the meter.
    fair: Milk, batteries and string. The till balances.
    fine: It comes on to rain, and you have had those umbrellas since spring.
  student:
    opening: The psychology department is paying for volunteers again.
    poor: You work out what the experiment is, and are thrown out with half the fee.
    fair: You press a button whenever you see a duck.
    fine: You find the mistake in their figures, and are paid rather well not to mention it.
  drifter:
    opening: You make the round of the back doors, the skips and the bottle bank.
    poor: Somebody has been round ahead of you, with a van.
    fair: Bottles, cable, and an hour's sweeping for the baker.
    fine: Under a dead sofa there is a cornet, and the pawnshop has just the gap for it.
