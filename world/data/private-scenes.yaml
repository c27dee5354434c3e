# What a private scene looks like, by the first of its street's venues. $place is that street.
venues:
  street:
    - >-
      The end of $place that nobody has a reason to use. The same paving runs out here between two
      blind walls, and the windows that could see it have all been painted over.
    - >-
      A dozen yards from $place, and out of sight of it. People going by at the corner take one
      look, and remember an appointment.
    - >-
      A turning off $place that the council has forgotten to name. It was meant to go somewhere,
      and the money ran out.
  shop:
    - >-
      The part of $place that customers are not meant to see: flattened boxes, a mop in a bucket,
      and a calendar from a supplier who has since gone under.
    - >-
      Deliveries for $place come in here, when they come. The noise of trade carries through the
      wall, and nothing carries back.
  home:
    - >-
      Round the back of $place, where the meters are. Every door in sight is shut, and has somebody
      standing very still behind it.
    - >-
      A corner of $place that belongs to everybody, and so is swept by nobody. A television is
      being turned up nearby.
  roof:
    - >-
      The far side of $place, behind the stacks. The felt is soft underfoot, and the pigeons have
      moved along to make room.
    - >-
      One low wall over from $place, among dead aerials. It is the same height, and feels higher.
  water:
    - >-
      A little further along the water from $place, where the lifebelt has been stolen and the
      notice about stealing it has not.
    - >-
      Green steps and an iron ring, just out of sight of $place. The water slaps at the stone and
      keeps what it is given.
  platform:
    - >-
      The far end of $place, past the last bench and the last camera. Warm air comes through now
      and then, with no train behind it.
    - >-
      A tiled passage off $place, closed for works that were never begun. The posters are for
      films that have been remade since.
  works:
    - >-
      A bay off $place, stacked with whatever was last ordered by mistake. A sign gives the days
      since an accident, and is about to be wrong.
    - >-
      Behind the sheds at $place, where the shift goes to smoke. The ground is cinders and old
      bolts.
  park:
    - >-
      Behind the laurels at $place. The path does not come this way, though enough people have to
      make another.
    - >-
      The corner of $place where the cuttings are dumped. From here the rest of it sounds like a
      nice day out.
