says: The member with the most Hope shares some with anyone who is nearly out.
settings:
  low: { default: 2, range: [0, 6], meaning: Hope at or below which a member is helped }
  gift: { default: 2, range: [1, 5], meaning: Hope that is shared }
when:
  session ends:
    - each: needy
      where: needy.hope <= low
      do:
        - choose: friend
          where: friend.hope > low + gift
          most: friend.hope
          do:
            - { move: gift, from: friend.hope, to: needy.hope }
