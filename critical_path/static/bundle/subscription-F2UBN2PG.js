//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-J6E5ONTU.js";import"./chunk-6USLNNWZ.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-F2UBN2PG.js.map
