import{a,b,c,d,e,f,g}from"./chunk-ILYCZHM6.js";import"./chunk-J5KKJTNU.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-AXMRHUER.js.map
